// usage: book JOURNAL THREADS MEGABYTES_EACH >book.inc        through `make book`
//
// Searches the positions of the book's last ply, and gets the earlier ones from their children.
// Each score goes into the journal at once, so a run that is stopped goes on where it was.
#include "fixtures.h"
#include "solver/gravity/gravity.h"

#include <pthread.h>
#include <stdatomic.h>

enum { MOST_SHAPES = 16384, MOST_POSITIONS = 252, NO_SCORE = -BOOK_DRAW_DIGIT };

typedef struct {
    uint32_t key;
    int plies, count;
    Score scores[MOST_POSITIONS];
    GravityPosition positions[MOST_POSITIONS];
    bool is_wanted[MOST_POSITIONS]; // it is unfinished, and no earlier one's mirror image
} Shape;

static Shape shapes[MOST_SHAPES];
static int shape_count;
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
        const GravityPosition position = gravity_start(layout, mover, taken);
        mover = (mover - taken) & taken; // the next subset
        if (!book_covers(&position, BOOK_PLIES)) continue;
        const BookPlace seen = book_place_as_seen(&position, false), place = book_place(&position);
        if (seen.shape != place.shape) return;
        shape.key = seen.shape;
        shape.count++;
        shape.scores[seen.index] = NO_SCORE;
        shape.positions[seen.index] = position;
        shape.is_wanted[seen.index] = seen.index == place.index &&
                                      !has_line(layout, position.mover) &&
                                      !has_line(layout, position.mover ^ taken);
    } while (mover);
    CHECK(shape_count < MOST_SHAPES, "too many shapes");
    shapes[shape_count++] = shape;
}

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

static int compare_keys(const void *key, const void *shape) {
    return (int)*(const uint32_t *)key - (int)((const Shape *)shape)->key;
}

static Score *score_at(BookPlace place) {
    Shape *shape = bsearch(&place.shape, shapes, (size_t)shape_count, sizeof *shapes, compare_keys);
    CHECK(shape && place.index >= 0 && place.index < shape->count, "%o %d is not in the book",
          place.shape, place.index);
    return &shape->scores[place.index];
}

// A line that was cut off is too short, and is passed over.
static void read_journal(void) {
    for (char line[64], *rest; fgets(line, sizeof line, journal);) {
        if (strlen(line) != strlen("120000046 000 +01\n")) continue;
        BookPlace place = {.shape = (uint32_t)strtol(line, &rest, 8)};
        place.index = (int)strtol(rest, &rest, 10);
        *score_at(place) = (Score)strtol(rest, NULL, 10);
    }
}

static Score solve(DropSearch *search, const GravityPosition *position) {
    Value value = VALUE_WIN;
    if (drop_search(search, position, 1) < 1)
        value = drop_search(search, position, 0) >= 0 ? VALUE_DRAW : VALUE_LOSS;
    return drop_search_exactly(search, position, value, -SCORE_BEYOND);
}

static void *search_ply(void *unused UNUSED) {
    const Callbacks callbacks = plain_callbacks();
    Budget budget = {.callbacks = &callbacks};
    TranspositionTable table = {
        .memory = malloc(table_bytes), .bytes = table_bytes, .least_buckets = 256};
    DropSearch search = {.budget = &budget, .table = &table};
    CHECK(table.memory, "out of memory");
    transposition_clear(&table);
    budget_allow(&budget, 0);
    drop_search_start(&search, RULES_CONNECT4);
    for (int index; (index = next_shape++) < shape_count;) {
        Shape *shape = &shapes[index];
        for (int i = 0; shape->plies == BOOK_PLIES && i < shape->count; i++) {
            if (!shape->is_wanted[i] || shape->scores[i] != NO_SCORE) continue;
            shape->scores[i] = solve(&search, &shape->positions[i]);
            CHECK(fprintf(journal, "%o %03d %+03d\n", shape->key, i, shape->scores[i]) > 0 &&
                      fflush(journal) == 0,
                  "cannot write the journal");
        }
        fprintf(stderr, "\r%d of %d shapes", index + 1, shape_count);
    }
    free(table.memory);
    return NULL;
}

static Score score_by_children(Layout layout, const GravityPosition *position) {
    if (gravity_can_win(layout, position))
        return score_of_win(gravity_free_count(layout, position));
    Score best = -SCORE_BEYOND;
    for (Discs moves = discs_playable(layout, position->taken); moves; moves &= moves - 1) {
        const GravityPosition after = gravity_after(layout, position, moves & -moves);
        const Score score = -*score_at(book_place(&after));
        if (score > best) best = score;
    }
    return best;
}

static void fill_in_earlier_plies(Layout layout) {
    for (Shape *shape = shapes + shape_count; shape-- > shapes;)
        for (int i = 0; shape->plies < BOOK_PLIES && i < shape->count; i++)
            if (shape->is_wanted[i])
                shape->scores[i] = score_by_children(layout, &shape->positions[i]);
}

static int words_of(const Shape *shape) {
    return (shape->count + BOOK_SCORES_PER_WORD - 1) / BOOK_SCORES_PER_WORD;
}

// A line has a shape's scores.
static void print_book(void) {
    printf("%d,\n", shape_count);
    for (int i = 0, start = 1 + shape_count; i < shape_count; start += words_of(&shapes[i++]))
        printf("0x%x%08x,%s", shapes[i].key, start, i % 8 == 7 ? "\n" : "");
    for (const Shape *shape = shapes; shape < shapes + shape_count; shape++) {
        if (shape->plies == BOOK_PLIES && shape[-1].plies < BOOK_PLIES)
            printf("\n#if BOOK_PLIES == %d", BOOK_PLIES);
        printf("\n");
        for (int word = 0; word < words_of(shape); word++) {
            unsigned long long digits = 0;
            for (int i = (word + 1) * BOOK_SCORES_PER_WORD - 1; i >= word * BOOK_SCORES_PER_WORD;
                 i--)
                digits = digits * BOOK_BASE +
                         (i < shape->count ? shape->scores[i] + BOOK_DRAW_DIGIT : 0);
            printf("0x%llx,", digits);
        }
    }
    printf("\n#endif\n");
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
    qsort(shapes, (size_t)shape_count, sizeof *shapes, compare_keys); // a shape starts with its key
    read_journal();
    CHECK(fputs("\n", journal) >= 0, "cannot write the journal");

    pthread_t threads[MOST_THREADS];
    for (long i = 0; i < thread_count; i++)
        CHECK(pthread_create(&threads[i], NULL, search_ply, NULL) == 0, "no thread");
    for (long i = 0; i < thread_count; i++) CHECK(pthread_join(threads[i], NULL) == 0, "no join");
    fill_in_earlier_plies(layout);
    print_book();
    fputs("\n", stderr);
    return fclose(journal) != 0 || fflush(stdout) != 0;
}
