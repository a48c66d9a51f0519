# The words of the web page: its buttons and its dialogs.
language-tag: {en: en, zh: zh-Hans}
buttons:
  menu: {en: Menu, zh: 菜单}
  help: {en: Help, zh: 帮助}
  escape: Esc
  keyboard: {en: Keyboard, zh: 键盘}
  back: {en: "‹‹ Back", zh: "‹‹ 后退"}
  step-back: {en: "‹ Step", zh: "‹ 上一步"}
  play: {en: Play / pause, zh: 播放/暂停}
  run: {en: Run, zh: 运行}
  step: {en: "Step ›", zh: "下一步 ›"}
  next: {en: "Go on ››", zh: "继续 ››"}
  open: {en: Open, zh: 打开}
  download: {en: Download, zh: 下载}
  link: {en: Link, zh: 链接}
  smaller: A−
  larger: A+
  language: {en: 中文, zh: English}
  full-screen: {en: Full screen, zh: 全屏}
close: {en: Close, zh: 关闭}
open-file: {en: "A board, a lesson or a trace…", zh: "一组数据、一个课程文件或一份搜索记录…"}
open-folder: {en: "A folder of lessons…", zh: "一个课程文件夹…"}
open-note:
  en: "You can also drop a file on the page, or paste its text or a link. Nothing leaves this computer."
  zh: "也可以把文件拖到页面上，或者粘贴文件内容或链接。所有内容都只留在这台电脑上。"
licences: {en: The licences of the libraries and the font in this page, zh: 本页面所含程序库和字体的许可证}
folder-name: {en: My lessons, zh: 我的课程}
formats:
  lesson: {en: "This board, switches and step, as a lesson (.yaml)", zh: "当前的数据、开关和步数，存为课程（.yaml）"}
  svg: {en: "This screen, as a picture (.svg)", zh: "当前画面，存为图片（.svg）"}
  text: {en: "This screen, as text (.txt)", zh: "当前画面，存为文本（.txt）"}
  html: {en: "The whole lesson, as a handout to read or print (.html)", zh: "整节课，存为可阅读、可打印的讲义（.html）"}
  cast: {en: "The whole lesson, as an asciinema recording (.cast)", zh: "整节课，存为 asciinema 录像（.cast）"}
  dot: {en: "The search tree, for Graphviz (.dot)", zh: "搜索树，供 Graphviz 使用（.dot）"}
  cpp: {en: "The C++ program of this search (.cpp)", zh: "这次搜索的 C++ 程序（.cpp）"}
page:
  en: "This page itself, to use offline. Open a folder of lessons first to include it."
  zh: "本页面本身，可离线使用。先打开一个课程文件夹，就能把它一起装进去。"
page-with-folder:
  en: "This page, with the lessons of “{name}” inside it (files: {count})"
  zh: "本页面，内含“{name}”里的课程（{count} 个文件）"
working: {en: "Writing the file. A whole lesson may take a minute.", zh: "正在生成文件。整节课可能需要一分钟。"}
unfinished:
  en: "The file stops at page {page}, whose search had not ended after {seconds} s."
  zh: "文件只写到第 {page} 页：这一页的搜索过了 {seconds} 秒还没有结束。"
link-title: {en: A link to this step, zh: 这一步的链接}
copied: {en: "The link has been copied. ", zh: "链接已复制。"}
link-note: {en: "It opens what is on the screen now.", zh: "打开它，就能看到现在的画面。"}
link-note-file:
  en: "It names a file on this computer. On another one, open searchlab.html and paste the link onto the page."
  zh: "它指向这台电脑上的文件。在别的电脑上，先打开 searchlab.html，再把链接粘贴到页面上。"
long-address: {en: "This link is too long to be one of searchlab's.", zh: "这个链接太长了，不是 searchlab 生成的。"}
not-included:
  en: "This page does not include “{name}”. Ask your teacher for the page that does, or open the folder of lessons."
  zh: "本页面里没有“{name}”。请向老师要含有它的页面，或者打开那个课程文件夹。"
no-problem:
  en: "First open a lesson or a problem, so that searchlab knows which problem you mean."
  zh: "请先打开一节课或一道题，searchlab 才知道你指的是哪道题。"
no-compiler:
  en: "Opening your own program needs a compiler, and a web page has none. Use searchlab on Linux or macOS, or searchlab.exe on Windows, and run: searchlab open mine.cpp in.txt"
  zh: "打开你自己的程序需要编译器，而网页里没有。请使用 Linux 或 macOS 上的 searchlab，或 Windows 上的 searchlab.exe，运行：searchlab open mine.cpp in.txt"
too-large: {en: "That is over {most} MB, which is too much for a web page.", zh: "超过了 {most} MB，网页里放不下。"}
unreadable:
  en: "The browser would not let the page read that. Use the Open button instead.\n\n{reason}"
  zh: "浏览器不允许页面读取它，请改用“打开”按钮。\n\n{reason}"
no-storage:
  en: "This browser does not let the page keep your progress, so it will be lost when you close the tab."
  zh: "这个浏览器不允许页面保存学习进度，关闭标签页后进度会丢失。"
stopped-title: {en: searchlab has stopped, zh: searchlab 已停止}
stopped:
  en: "The browser may have run out of memory. Your progress is kept, and reloading returns to this step."
  zh: "可能是浏览器的内存不够了。学习进度已保存，重新载入后会回到这一步。"
reload: {en: Reload, zh: 重新载入}

# In the page, each of these replaces the message with its key.
instead:
  program.save: {en: "To save it, press the Download button.", zh: "点“下载”按钮即可保存。"}
  menu.abouts.explore:
    en: "No text, and every switch. To run your own input, then paste it or drop its file on the page."
    zh: "没有讲解，所有开关都能用。想看自己的数据，打开后直接粘贴，或把文件拖到页面上。"
  ui.actions.share: {en: A link to this step, zh: 这一步的链接}
  homework.send: {en: "\n\nYour browser has downloaded this file. Send it to your teacher:\n  {file}", zh: "\n\n浏览器已下载下面的文件，请把它发给老师：\n  {file}"}
  games.revisit: {en: "\n\nThe lesson to revisit is `{title}`.", zh: "\n\n建议重温 `{title}`。"}
  games.review: {en: "\n\nIf you want to revisit the ideas, they are in `{title}`.", zh: "\n\n想再温习一遍，可以看 `{title}`。"}
