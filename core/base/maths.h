// These stand in for libm, so that the library links only libc.
#ifndef TTT_BASE_MATHS_H
#define TTT_BASE_MATHS_H

// To about 13 digits, for x between -40 and 40.
static inline double exponential(double x) {
    enum { HALVINGS = 8, TERMS = 10 };
    double sum = 1;
    for (int term = TERMS; term > 0; term--) sum = 1 + sum * (x / (1 << HALVINGS) / term);
    for (int i = 0; i < HALVINGS; i++) sum *= sum;
    return sum;
}

// The chance whose odds are e to the x.
static inline double logistic(double x) { return 1 / (1 + exponential(-x)); }

static inline double square_root(double x) {
    if (x <= 0) return 0;
    double root = x > 1 ? x : 1;
    for (double next; (next = (root + x / root) / 2) < root;) root = next;
    return root;
}

// The chance that a standard normal variable is below z. It stops a billionth short of 0 and 1.
static inline double normal_probability(double z) {
    enum { FARTHEST = 6, TERMS = 100 };
    const double root_of_two_pi = 2.5066282746310002;
    if (z > FARTHEST) z = FARTHEST;
    if (z < -FARTHEST) z = -FARTHEST;
    double sum = 0, term = z;
    for (int i = 1; i <= TERMS && sum + term != sum; i++) {
        sum += term;
        term *= z * z / (2 * i + 1);
    }
    return 0.5 + sum * exponential(-z * z / 2) / root_of_two_pi;
}

#endif
