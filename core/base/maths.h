// These stand in for libm, so that the library links only libc.
#ifndef TTT_BASE_MATHS_H
#define TTT_BASE_MATHS_H

static inline double exponential(double x) {
    enum { HALVINGS = 8, TERMS = 16 };
    double sum = 1;
    for (int term = TERMS; term > 0; term--) sum = 1 + sum * x / (1 << HALVINGS) / term;
    for (int i = 0; i < HALVINGS; i++) sum *= sum;
    return sum;
}

// The chance whose odds are e to the x.
static inline double logistic(double x) { return 1 / (1 + exponential(-x)); }

static inline double square_root(double x) {
    double root = x > 1 ? x : 1;
    for (double next; (next = (root + x / root) / 2) < root;) root = next;
    return root;
}

#endif
