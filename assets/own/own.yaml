# Opening a user's own program.
errors:
  language:
    en: searchlab can open programs in C, C++ and Python, whose names end in .c, .cpp, .cc or .py
    zh: searchlab 能打开 C、C++ 和 Python 程序，文件名须以 .c、.cpp、.cc 或 .py 结尾
  no-processes:
    en: a web page cannot run a compiler. To open your own program, use searchlab for Linux or Windows
    zh: 网页里无法运行编译器。要打开你自己的程序，请使用 Linux 版或 Windows 版的 searchlab
  scratch:
    en: "cannot work in a temporary folder: {reason}"
    zh: 无法使用临时文件夹：{reason}
  compiler-limit:
    en: the compiler took too much time or memory, so it was stopped
    zh: 编译器用的时间或内存太多，已被停止
  compile:
    en: the program does not compile
    zh: 程序没有通过编译
  no-python:
    en: Python is not installed. searchlab needs python3, version 3.8 or later, to open this program
    zh: 没有安装 Python。searchlab 需要 3.8 或更新版本的 python3 才能打开这个程序
  python-failed:
    en: "{python} could not read the program. searchlab needs Python 3.8 or later"
    zh: "{python} 没能读取这个程序。searchlab 需要 Python 3.8 或更新的版本"
  python-syntax:
    en: the program has a syntax error
    zh: 程序有语法错误
  python-2:
    en: this line is written for Python 2, but searchlab runs programs with Python 3
    zh: 这一行是 Python 2 的写法，而 searchlab 用 Python 3 运行程序
  no-search:
    en: no search was found. searchlab looks for a function that calls itself, or a loop that pushes to a queue and pops from it
    zh: 没有找到搜索。searchlab 找的是调用自身的函数，或者既入队又出队的循环
  no-such-function:
    en: "the program has no search called {name}; its searches are: {names}"
    zh: 程序里没有名为 {name} 的搜索；它的搜索有：{names}
