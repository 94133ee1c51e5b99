// Processes race to create the store, and then move in the same games while being killed at random.
#include "database.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORKERS = 6, GAMES = 150, KILLS = 60 };

typedef struct {
    int game, cell;
} Acknowledgement;

static sqlite3 *open_waiting(const char *file) {
    sqlite3 *db = open_database(file);
    sqlite3_busy_timeout(db, 60000);
    run(db, "PRAGMA synchronous = OFF"); // a killed process loses nothing that it has written
    return db;
}

static void race_to_create(const char *file) {
    int gate[2], status;
    char byte;
    CHECK(pipe(gate) == 0, "no pipe");
    for (int i = 0; i < WORKERS; i++)
        if (fork() == 0) {
            sqlite3 *db = open_waiting(file);
            close(gate[1]);
            CHECK(read(gate[0], &byte, 1) == 0, "the gate opens by closing");
            run(db, "SELECT ttt_new_game('X', 'X', 'none', '8x8k8')");
            _exit(0);
        }
    close(gate[0]);
    close(gate[1]);
    while (wait(&status) > 0) CHECK(status == 0, "a process lost the race for %s", file);
}

// Moves in the first open game, which the others choose too.
static void keep_moving(const char *file, int log, int worker) {
    sqlite3 *db = open_waiting(file);
    for (;;) {
        char sql[400];
        const int game = ask_number(db, "SELECT min(id) FROM ttt_games WHERE winner IS NULL");
        if (!game) _exit(0);
        const int cell = 1 + (getpid() + random_below(64)) % 64;
        // After the end the turn is NULL, and writing that would take the last move back.
        static const char *const ways[] = {
            "SELECT ttt_resume(%d), ttt_play(%d)",
            "UPDATE ttt_cells SET mark = coalesce(ttt_turn(ttt_board_at(game_moves)), 'X')"
            " WHERE game = %d AND cell = %d",
            "SELECT ttt_move(%d, %d)",
        };
        snprintf(sql, sizeof sql, ways[worker % COUNT(ways)], game, cell);
        const int code = attempt(db, sql);
        CHECK(code == SQLITE_OK || code == SQLITE_CONSTRAINT, "%s", sqlite3_errmsg(db));
        const Acknowledgement made = {game, cell};
        if (code == SQLITE_OK) CHECK(write(log, &made, sizeof made) == sizeof made, "cannot log");
    }
}

static pid_t start_worker(const char *file, int log, int index) {
    fflush(stdout);
    const pid_t child = fork();
    CHECK(child >= 0, "cannot fork");
    if (child == 0) keep_moving(file, log, index);
    return child;
}

static void kill_worker(pid_t worker) {
    int status;
    kill(worker, SIGKILL);
    CHECK(waitpid(worker, &status, 0) == worker &&
              (status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)),
          "a worker failed");
}

static void check_moves(const char *file, int log) {
    static bool seen[GAMES + 1][65];
    memset(seen, 0, sizeof seen);
    sqlite3 *db = open_waiting(file);
    int acknowledged = 0;
    lseek(log, 0, SEEK_SET);
    for (Acknowledgement made; read(log, &made, sizeof made) == sizeof made; acknowledged++) {
        char sql[100];
        snprintf(sql, sizeof sql,
                 "SELECT mark NOT NULL FROM ttt_cells WHERE game = %d AND cell = %d", made.game,
                 made.cell);
        expect(db, sql, "1");
        CHECK(!seen[made.game][made.cell], "cell %d of game %d was granted twice", made.cell,
              made.game);
        seen[made.game][made.cell] = true;
    }
    // A process may die between its commit and its acknowledgement.
    const int stored = ask_number(db, "SELECT sum(ttt_plies(moves)) FROM ttt_games");
    CHECK(stored >= acknowledged && stored <= acknowledged + KILLS + WORKERS,
          "%d moves for %d acknowledged", stored, acknowledged);
    expect(db, "SELECT min(board = ttt_board_at(moves) AND turn IS ttt_turn(board)) FROM ttt_games",
           "1");
    expect(db, "PRAGMA integrity_check", "ok");
    close_database(db);
}

static void check_mode(const char *file, const char *mode) {
    race_to_create(file);
    sqlite3 *db = open_waiting(file);
    CHECK(ask_number(db, "SELECT count(*) FROM ttt_games") == WORKERS, "a game is missing");
    run(db, mode);
    for (int i = WORKERS; i < GAMES; i++) run(db, "INSERT INTO ttt_games(moves) VALUES ('8x8k8')");
    close_database(db); // a connection must not cross a fork

    const int log = open(path_in("SCRATCH", "log"), O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0600);
    pid_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) workers[i] = start_worker(file, log, i);
    for (int kills = 0; kills < KILLS; kills++) {
        // Waits for progress and not for a time, so that a slow machine tests as much as a quick
        // one.
        const off_t goal = (off_t)sizeof(Acknowledgement) * 5 * (kills + 1);
        for (int tries = 0; tries < 5000 && lseek(log, 0, SEEK_END) < goal; tries++) usleep(1000);
        usleep(random_below(2000));
        const int victim = random_below(WORKERS);
        kill_worker(workers[victim]);
        workers[victim] = start_worker(file, log, victim);
    }
    for (int i = 0; i < WORKERS; i++) kill_worker(workers[i]);
    CHECK(lseek(log, 0, SEEK_END) >= (off_t)sizeof(Acknowledgement) * KILLS,
          "hardly a move was made");
    check_moves(file, log);
    close(log);
}

int main(void) {
    check_mode("journal.db", "PRAGMA journal_mode = DELETE");
    check_mode("wal.db", "PRAGMA journal_mode = WAL");
    return 0;
}
