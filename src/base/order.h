/* order.h: ranking by score, with ties kept in input order on every C library. */
#ifndef ORDER_H
#define ORDER_H

/* Fills `order` with 0 .. count-1, least score first. */
void order_by(int *order, const double *scores, int count);
#endif
