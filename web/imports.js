// The functions of src/platform/web/browser.h. Emscripten compiles this file into the program, where
// `Module.page` is the object that program.js was given.
addToLibrary({
  browser_columns: () => Module.page.screen.columns,
  browser_rows: () => Module.page.screen.rows,
  browser_frame: (ink, ground) => Module.page.screen.beginFrame(ink, ground),
  browser_row: (y) => Module.page.screen.beginRow(y),
  browser_box: (x, y, width, height, colour, opacity) =>
    Module.page.screen.box(x, y, width, height, colour, opacity),
  browser_joint: (x, directions, colour) => Module.page.screen.joint(x, directions, colour),
  browser_glyph: (x, cells, text, colour, bold, underline) =>
    Module.page.screen.glyph(x, cells, UTF8ToString(text), colour, !!bold, !!underline),
  browser_frame_end: (text) => Module.page.screen.endFrame(UTF8ToString(text)),

  browser_event__deps: ["$stringToNewUTF8"],
  browser_event: (fields) => {
    const event = Module.page.nextEvent();
    if (!event) return 0;
    HEAP32.set([event.kind, event.key ?? 0, event.x ?? 0, event.y ?? 0], fields >> 2);
    return event.text === undefined ? 0 : stringToNewUTF8(event.text);
  },

  browser_mode: (typing, editing, projects, blank) =>
    Module.page.setMode({ typing: !!typing, editing: !!editing, projects: !!projects, blank: !!blank }),
  browser_pick_file: () => Module.page.pickFile(),
  browser_download: (name, text) => Module.page.download(UTF8ToString(name), UTF8ToString(text)),
  browser_show_link: () => Module.page.showLink(),
});
