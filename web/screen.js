// The grid of cells, on a canvas. A cell is a whole number of the display's pixels, and twice as high
// as it is wide. Lines and blocks are drawn as rectangles, so they join in any font.
import { element, unpack } from "./elements.js";
import { recall, remember } from "./storage.js";

const FONTS = '"searchlab mono", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", monospace';
const FONT_ADVANCE = 0.602; // the width of a letter of DejaVu Sans Mono, in ems
const [NORTH, EAST, SOUTH, WEST, HEAVY] = [1, 2, 4, 8, 16]; // as in canvas.h

// The columns and rows that the program needs, and those that it gets unless the user chooses.
const LEAST_GRID = { columns: 60, rows: 18 };
const USUAL_GRID = { columns: 140, rows: 40 };
const PROJECTOR_GRID = { columns: 80, rows: 24 };
const USUAL_LEAST_CELL = 9; // the width of a cell, in CSS pixels
const LEAST_CELL = 4;
const ZOOM_STEP = 1.1;

/** @type {Record<string, [number, number]>} The two ways in which each round corner leaves its cell. */
const ROUND_CORNERS = { "╭": [1, 1], "╮": [-1, 1], "╯": [-1, -1], "╰": [1, -1] };
/** @type {Record<string, [number, number]>} How many dashes each broken line has, across and down. */
const DASHES = { "╌": [2, 0], "┄": [3, 0], "╎": [0, 2], "┊": [0, 4] };

export async function loadFonts() {
  for (const [id, weight] of [["font", "normal"], ["bold-font", "bold"]])
    document.fonts.add(await new FontFace("searchlab mono", await unpack(id), { weight }).load());
}

/** @param {number} colour */
function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export class CellScreen {
  columns = 0;
  rows = 0;
  width = 0; // of a cell, in the display's pixels
  height = 0;
  left = 0; // the margins around the grid
  top = 0;
  projects = false;
  lost = true; // the canvas no longer holds the last frame
  frames = 0; // how many have been drawn
  ground = -1;
  colour = -1; // the context's present colour and font, which are slow to set
  font = "";

  constructor() {
    this.frame = element("window", HTMLElement);
    this.canvas = element("screen", HTMLCanvasElement);
    this.text = element("screen-text", HTMLPreElement);
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  }

  get zoomName() {
    return this.projects ? "projector-zoom" : "zoom";
  }

  /** @type {Record<string, number>} */
  zooms = {};

  get zoom() {
    return this.zooms[this.zoomName] ?? (Number(recall(this.zoomName)) || 1);
  }

  /** @param {number} zoom */
  cellWidth(zoom) {
    const fitting = (/** @type {typeof USUAL_GRID} */ grid) =>
      Math.min(this.canvas.width / grid.columns, this.canvas.height / grid.rows / 2);
    const usual = Math.max(fitting(this.projects ? PROJECTOR_GRID : USUAL_GRID), USUAL_LEAST_CELL * devicePixelRatio);
    return Math.floor(Math.max(Math.min(usual * zoom, fitting(LEAST_GRID)), LEAST_CELL));
  }

  /** Fills the window. The program must then draw a frame. */
  fit() {
    const room = this.frame.getBoundingClientRect();
    this.canvas.width = Math.max(Math.floor(room.width * devicePixelRatio), 1);
    this.canvas.height = Math.max(Math.floor(room.height * devicePixelRatio), 1);
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    this.canvas.style.height = `${this.canvas.height / devicePixelRatio}px`;
    this.width = this.cellWidth(this.zoom);
    this.height = 2 * this.width;
    this.columns = Math.max(Math.floor(this.canvas.width / this.width), 1);
    this.rows = Math.max(Math.floor(this.canvas.height / this.height), 1);
    this.left = (this.canvas.width - this.columns * this.width) >> 1;
    this.top = (this.canvas.height - this.rows * this.height) >> 1;
    this.lost = true;
  }

  /**
   * Goes to the next size of cell, if there is one.
   * @param {number} direction 1 for larger, -1 for smaller, and 0 for the usual size
   */
  resizeText(direction) {
    const MOST_STEPS = 30;
    let zoom = direction ? this.zoom : 1;
    for (let i = 0; direction && this.cellWidth(zoom) === this.width; i++) {
      if (i === MOST_STEPS) return;
      zoom *= ZOOM_STEP ** direction;
    }
    this.zooms[this.zoomName] = zoom;
    remember(this.zoomName, String(zoom));
    this.fit();
  }

  /** @param {MouseEvent} event */
  cellAt(event) {
    const corner = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((event.clientX - corner.left) * devicePixelRatio - this.left) / this.width),
      y: Math.floor(((event.clientY - corner.top) * devicePixelRatio - this.top) / this.height),
    };
  }

  /** @param {number} colour */
  setColour(colour) {
    if (colour !== this.colour) this.context.fillStyle = cssColour(colour);
    this.colour = colour;
  }

  // browser.h describes the functions from here on.

  /**
   * @param {number} ink
   * @param {number} ground
   */
  beginFrame(ink, ground) {
    const all = this.lost || ground !== this.ground;
    if (all) {
      document.documentElement.style.setProperty("--ink", cssColour(ink));
      document.documentElement.style.setProperty("--ground", cssColour(ground));
      this.context.fillStyle = cssColour(ground);
      this.context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    }
    this.ground = ground;
    this.lost = false;
    this.context.save();
    return all;
  }

  /** @param {number} y */
  beginRow(y) {
    const context = this.context;
    context.restore();
    context.save();
    this.colour = -1;
    this.font = "";
    context.textAlign = "center";
    context.translate(this.left, this.top + y * this.height);
    context.beginPath();
    context.rect(0, 0, this.columns * this.width, this.height);
    context.clip();
    this.box(0, 0, 8 * this.columns, 8, this.ground, 1);
  }

  /** @param {string} text */
  endFrame(text) {
    this.context.restore();
    this.text.textContent = text;
    this.frames++;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {number} colour
   * @param {number} opacity
   */
  box(x, y, width, height, colour, opacity) {
    const left = Math.round((x * this.width) / 8), right = Math.round(((x + width) * this.width) / 8);
    const top = Math.round((y * this.height) / 8), bottom = Math.round(((y + height) * this.height) / 8);
    this.setColour(colour);
    this.context.globalAlpha = opacity;
    this.context.fillRect(left, top, right - left, bottom - top);
    this.context.globalAlpha = 1;
  }

  /**
   * A line's thickness, and the corner of the square in which a cell's lines meet.
   * @param {number} x
   * @param {boolean} heavy
   */
  crossing(x, heavy) {
    const thin = Math.max(Math.round(this.width / 8), 1);
    const extra = heavy ? Math.max(thin >> 1, 1) : 0;
    return {
      thick: thin + 2 * extra,
      left: x * this.width + ((this.width - thin) >> 1) - extra,
      top: ((this.height - thin) >> 1) - extra,
    };
  }

  /**
   * @param {number} x
   * @param {number} directions
   * @param {number} colour
   */
  joint(x, directions, colour) {
    const { thick, left, top } = this.crossing(x, (directions & HEAVY) !== 0);
    const west = directions & WEST ? x * this.width : left;
    const east = directions & EAST ? (x + 1) * this.width : left + thick;
    const north = directions & NORTH ? 0 : top;
    const south = directions & SOUTH ? this.height : top + thick;
    this.setColour(colour);
    if (directions & (EAST | WEST)) this.context.fillRect(west, top, east - west, thick);
    if (directions & (NORTH | SOUTH)) this.context.fillRect(left, north, thick, south - north);
  }

  /**
   * Draws the lines that are not joints. Returns false for any other character.
   * @param {number} x
   * @param {string} text
   */
  otherLine(x, text) {
    const { context, width, height } = this;
    const { thick, left, top } = this.crossing(x, false);
    const start = x * width, middleX = left + thick / 2, middleY = top + thick / 2;
    context.beginPath();
    if (text in DASHES) {
      const [across, down] = DASHES[text];
      for (let i = 0; i < across; i++) context.fillRect(start + (i * width) / across, top, (0.6 * width) / across, thick);
      for (let i = 0; i < down; i++) context.fillRect(left, (i * height) / down, thick, (0.6 * height) / down);
    } else if (text === "═") {
      for (const side of [-1, 1]) context.fillRect(start, top + side * thick, width, thick);
    } else if (text in ROUND_CORNERS) {
      const [across, down] = ROUND_CORNERS[text];
      const endX = across > 0 ? start + width : start;
      context.moveTo(middleX, down > 0 ? height : 0);
      context.arcTo(middleX, middleY, endX, middleY, Math.abs(endX - middleX));
    } else if ("╱╲╳".includes(text)) {
      for (const rising of text === "╳" ? [false, true] : [text === "╱"]) {
        context.moveTo(start, rising ? height : 0);
        context.lineTo(start + width, rising ? 0 : height);
      }
    } else {
      return false;
    }
    context.lineWidth = thick;
    context.strokeStyle = context.fillStyle;
    context.stroke();
    return true;
  }

  /**
   * @param {number} x
   * @param {number} cells
   * @param {string} text
   * @param {number} colour
   * @param {boolean} bold
   * @param {boolean} underline
   */
  glyph(x, cells, text, colour, bold, underline) {
    const { context, width, height } = this;
    const baseline = Math.round((cells === 2 ? 0.8 : 0.77) * height);
    this.setColour(colour);
    if (underline) {
      const { thick } = this.crossing(x, false);
      context.fillRect(x * width, baseline + 2 * thick, cells * width, thick);
    }
    if (text >= "─" && text <= "╳" && this.otherLine(x, text)) return;
    const size = cells === 2 ? Math.round(1.72 * width) : width / FONT_ADVANCE;
    const font = `${bold ? "bold " : ""}${size}px ${FONTS}`;
    if (font !== this.font) context.font = font;
    this.font = font;
    context.fillText(text, (x + cells / 2) * width, baseline, cells * width + 1);
  }
}
