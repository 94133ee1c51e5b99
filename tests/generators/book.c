// usage: book JOURNAL THREADS MEGABYTES_EACH >book.inc        through `make book`
//
// Searches the positions of the book's last two plies, and gets the earlier ones from their
// children. Each score goes into the journal at once, so a run that is stopped goes on where it
// was.
#include "fixtures.h"
#include "solver/gravity/gravity.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_SHAPES = 4096, MOST_POSITIONS = 2 * BOOK_MOST_LETTERS };
enum { LAST_EXACT_PLY = BOOK_PLIES - 1 };

typedef struct {
    char heights[BOOK_COLUMNS + 1], letters[MOST_POSITIONS + 1];
    int plies;
    Stacks positions[MOST_POSITIONS];
    bool is_wanted[MOST_POSITIONS];
} Shape;

static Shape shapes[MOST_SHAPES];
static int shape_count, searched_ply;
static atomic_int next_shape;
static FILE *journal;
static size_t table_bytes;

static bool has_line(Layout layout, Discs discs) {
    Discs starts = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        starts |= discs_line_starts(layout, discs, layout_step(layout, direction));
    return starts != 0;
}

static void add_shape(Layout layout, Discs taken) {
    Shape shape = {.plies = __builtin_popcountll(taken)};
    Discs mover = 0;
    do {
        const Stacks stacks = stacks_start(layout, mover, taken);
        mover = (mover - taken) & taken; // the next subset
        if (!book_covers(&stacks)) continue;
        const BookPlace seen = book_place_as_seen(&stacks, false), place = book_place(&stacks);
        if (strcmp(seen.heights, place.heights) != 0) return;
        memcpy(shape.heights, seen.heights, sizeof shape.heights);
        shape.letters[seen.letter] = BOOK_NO_LETTER;
        shape.positions[seen.letter] = stacks;
        shape.is_wanted[seen.letter] = seen.letter == place.letter &&
                                       !has_line(layout, stacks.mover) &&
                                       !has_line(layout, stacks.mover ^ taken);
    } while (mover);
    CHECK(shape_count < MOST_SHAPES, "too many shapes");
    shapes[shape_count++] = shape;
}

// In the order of their heights.
static void add_shapes(Layout layout, Discs taken, int column) {
    if (column == BOOK_COLUMNS) {
        add_shape(layout, taken);
        return;
    }
    for (Discs disc = ~(Discs)0; disc && __builtin_popcountll(taken) <= BOOK_PLIES; taken |= disc) {
        add_shapes(layout, taken, column + 1);
        disc = discs_playable(layout, taken) & layout_column(layout, column);
    }
}

static int compare_heights(const void *heights, const void *shape) {
    return strcmp(heights, ((const Shape *)shape)->heights);
}

static char *letter_at(BookPlace place) {
    Shape *shape =
        bsearch(place.heights, shapes, (size_t)shape_count, sizeof *shapes, compare_heights);
    CHECK(shape && place.letter >= 0 && place.letter < (int)strlen(shape->letters),
          "%s %d is not in the book", place.heights, place.letter);
    return &shape->letters[place.letter];
}

// A line that was cut off is too short, and is passed over.
static void read_journal(void) {
    for (char line[64]; fgets(line, sizeof line, journal);) {
        BookPlace place = {0};
        if (strlen(line) != strlen("0000007 00 A\n")) continue;
        memcpy(place.heights, line, BOOK_COLUMNS);
        char *letter;
        place.letter = (int)strtol(line + BOOK_COLUMNS, &letter, 10);
        *letter_at(place) = letter[1];
    }
}

static char book_letter(Score score) {
    if (score == 0) return '=';
    return (char)(score > 0 ? 'A' + score - 1 : 'a' - score - 1);
}

// A position is worth at least what the other side could have had from any position before it.
static Score least_by_parents(const Stacks *stacks) {
    const Discs waiter = stacks->taken ^ stacks->mover;
    Score least = -SCORE_BEYOND;
    for (Discs tops = waiter & ~(stacks->taken >> 1); tops; tops &= tops - 1) {
        const Discs top = tops & -tops;
        const Stacks before = {.mover = waiter ^ top, .taken = stacks->taken ^ top};
        const Score score = -book_letter_score(*letter_at(book_place(&before)));
        if (score > least) least = score;
    }
    return least;
}

// In the last ply, the score is that of the outcome alone.
static Score solve(DropSearch *search, const Stacks *stacks) {
    const Score least = searched_ply == BOOK_PLIES ? least_by_parents(stacks) : -SCORE_BEYOND;
    Value value = VALUE_WIN;
    if (least < 1 && drop_search(search, stacks, 1) < 1)
        value = least == 0 || drop_search(search, stacks, 0) >= 0 ? VALUE_DRAW : VALUE_LOSS;
    return searched_ply == BOOK_PLIES ? value : drop_search_exactly(search, stacks, value);
}

static void *search_ply(void *unused UNUSED) {
    const Callbacks callbacks = plain_callbacks();
    Budget budget = {.callbacks = &callbacks};
    Cache table = {.memory = malloc(table_bytes), .bytes = table_bytes, .least_buckets = 256};
    DropSearch search = {.budget = &budget, .table = &table};
    CHECK(table.memory, "out of memory");
    cache_clear(&table);
    budget_allow(&budget, 0);
    drop_search_start(&search, RULES_CONNECT4);
    for (int index; (index = next_shape++) < shape_count;) {
        Shape *shape = &shapes[index];
        for (int i = 0; shape->plies == searched_ply && shape->letters[i]; i++) {
            if (!shape->is_wanted[i] || shape->letters[i] != BOOK_NO_LETTER) continue;
            shape->letters[i] = book_letter(solve(&search, &shape->positions[i]));
            CHECK(fprintf(journal, "%s %02d %c\n", shape->heights, i, shape->letters[i]) > 0 &&
                      fflush(journal) == 0,
                  "cannot write the journal");
        }
        fprintf(stderr, "\r%d of %d shapes", index + 1, shape_count);
    }
    free(table.memory);
    return NULL;
}

static Score score_by_children(Layout layout, const Stacks *stacks) {
    if (stacks_can_win(layout, stacks)) return score_of_win(stacks_free_count(layout, stacks));
    Score best = -SCORE_BEYOND;
    for (Discs moves = discs_playable(layout, stacks->taken); moves; moves &= moves - 1) {
        const Stacks after = stacks_after(layout, stacks, moves & -moves);
        const Score score = -book_letter_score(*letter_at(book_place(&after)));
        if (score > best) best = score;
    }
    return best;
}

static void fill_in_earlier_plies(Layout layout) {
    for (int plies = LAST_EXACT_PLY - 1; plies >= 0; plies--)
        for (Shape *shape = shapes; shape < shapes + shape_count; shape++)
            for (int i = 0; shape->plies == plies && shape->letters[i]; i++)
                if (shape->is_wanted[i])
                    shape->letters[i] =
                        book_letter(score_by_children(layout, &shape->positions[i]));
}

static int outcome_digit(char letter) {
    return letter == BOOK_NO_LETTER ? 0 : book_letter_score(letter) - VALUE_LOSS;
}

static void print_shape(const Shape *shape) {
    printf("\"%s %s", shape->heights, shape->plies < BOOK_PLIES ? shape->letters : "");
    for (int i = 0; shape->plies == BOOK_PLIES && i < MOST_POSITIONS; i += 2)
        printf("%d", 3 * outcome_digit(shape->letters[i]) + outcome_digit(shape->letters[i + 1]));
    printf("\",\n");
}

int main(int argc, char **argv) {
    enum { MOST_THREADS = 256 };
    const Layout layout = layout_of(RULES_CONNECT4);
    CHECK(argc == 4, "usage: book JOURNAL THREADS MEGABYTES_EACH");
    const long thread_count = strtol(argv[2], NULL, 10);
    table_bytes = (size_t)strtol(argv[3], NULL, 10) << 20;
    CHECK(thread_count > 0 && thread_count <= MOST_THREADS && table_bytes > 0, "bad numbers");
    journal = fopen(argv[1], "a+");
    CHECK(journal, "cannot open %s", argv[1]);
    rewind(journal);
    add_shapes(layout, 0, 0);
    read_journal();
    CHECK(fputs("\n", journal) >= 0, "cannot write the journal");

    pthread_t threads[MOST_THREADS];
    for (searched_ply = LAST_EXACT_PLY; searched_ply <= BOOK_PLIES; searched_ply++) {
        next_shape = 0;
        for (long i = 0; i < thread_count; i++)
            CHECK(pthread_create(&threads[i], NULL, search_ply, NULL) == 0, "no thread");
        for (long i = 0; i < thread_count; i++)
            CHECK(pthread_join(threads[i], NULL) == 0, "no join");
    }
    fill_in_earlier_plies(layout);
    for (int i = 0; i < shape_count; i++) print_shape(&shapes[i]);
    fputs("\n", stderr);
    return fclose(journal) != 0 || fflush(stdout) != 0;
}
