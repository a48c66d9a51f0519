/* order.h: ranking by score, with ties kept in input order on every C library. */
#pragma once

/* Fills `order` with 0 .. count-1, least score first. */
void order_by(int *order, const double *scores, int count);
