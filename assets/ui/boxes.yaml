# The text of the picture of boxes that are filled with numbers.
numbers: {en: numbers to choose from, zh: 要试的数}
printed: {en: "lines printed: {count}", zh: "已输出 {count} 行"}
