# The last two rows of the bit masks pane: the OR of the masks above, and its complement.
or: {en: OR, zh: 按位或}
free: {en: free, zh: 可选}
