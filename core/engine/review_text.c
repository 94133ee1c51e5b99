#include "engine/review_text.h"

#include <stdlib.h>

void review_write(const Review *review, const Printer *out) {
    for (int index = 0; index <= review->game.plies; index++) {
        print_to(out, index > 0 ? " %d" : "%d", review->values[index]);
        for (Finding kind = 0; kind < FINDINGS; kind++)
            print_to(out, ",%d", review->findings[index][kind]);
    }
}

// Takes the number and the character after it.
static bool scan_bounded(const char **text, long least, long most, char after, long *number) {
    char *end;
    *number = strtol(*text, &end, 10);
    if (end == *text || *end != after) return false;
    *text = end + 1;
    return *number >= least && *number <= most;
}

static bool scan_findings(Review *review, int index, const char **text) {
    const Rules rules = review->game.board.rules;
    const long last_cell = rules_cell(rules, rules_area(rules));
    const long most[FINDINGS] = {last_cell, rules_area(rules), 1, last_cell, SURE_WIN};
    const char end = index < review->game.plies ? ' ' : 0;
    long number;
    if (!scan_bounded(text, VALUE_LOSS, OUT_OF_REACH, ',', &number)) return false;
    review->values[index] = (int8_t)number;
    for (Finding kind = 0; kind < FINDINGS; kind++) {
        if (!scan_bounded(text, NOT_SOUGHT, most[kind], (char)(kind + 1 < FINDINGS ? ',' : end),
                          &number))
            return false;
        review->findings[index][kind] = (int16_t)number;
    }
    return true;
}

bool review_read(Review *review, const char *text) {
    for (int index = 0; index <= review->game.plies; index++)
        if (!scan_findings(review, index, &text)) return false;
    review->valued = review->has_findings = true;
    return true;
}

int review_count_unproved(const Review *review) {
    int count = 0;
    for (int index = 0; index < review->game.plies; index++)
        count += review->values[index] == OUT_OF_REACH || review->values[index + 1] == OUT_OF_REACH;
    return count;
}

bool review_has_gaps(const Review *review) {
    for (int index = 0; index <= review->game.plies; index++) {
        if (review->values[index] == OUT_OF_REACH) return true;
        for (Finding kind = 0; kind < FINDINGS; kind++)
            if (review->findings[index][kind] == NOT_FOUND) return true;
    }
    return false;
}
