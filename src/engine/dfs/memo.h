/* memo.h: the depth-first engine's two memos: returned values, and best costs so far. */
#pragma once
#include "engine/dfs/loop.h"

#define NO_MOVE INT64_MIN

void dfs_memo_start(struct dfs *dfs);
void dfs_memo_enter(const struct dfs *dfs, struct frame *frame);
void dfs_memo_fork(struct run *run);
void dfs_memo_release(void *tables);
size_t dfs_memo_bytes(const void *tables);
