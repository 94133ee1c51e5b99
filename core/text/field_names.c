// The usual names of a log's columns, and of the keys in a move's object.
#include "text/text.h"

// Each role, and then its names: sure ones, likely ones and weak ones. For the moves, a weak name
// is only a guess.
static const char *const USUAL_NAMES[FIELD_ROLES][1 + FIT_SURE] = {
    [FIELD_GAME] = {"game",
                    "game gameid gamenumber gameno gamenum gamenr gameindex gameidx match matchid "
                    "matchnumber matchno uuid guid gameuuid episode episodeid session sessionid "
                    "runid trial",
                    "id", "round"},
    [FIELD_ORDER] = {"order",
                     "order ply movenumber moveno movenum movenr moveindex moveidx moveorder "
                     "turnnumber turnno turnnum turnindex step stepnumber timestep attempt",
                     "turn seq sequence moveid", "move round"},
    [FIELD_MOVER] = {"mover", "mover player moveplayer currentplayer playername",
                     "playerid agent agentname agentid model modelname who by user name", "turn"},
    [FIELD_X_PLAYER] = {"x_player", "xplayer playerx xname namex playerxname",
                        "player1 p1 playerone player1name player1id firstplayer playera agent1 "
                        "agentx model1 black blackplayer red redplayer",
                        "x first"},
    [FIELD_O_PLAYER] = {"o_player", "oplayer playero oname nameo playeroname",
                        "player2 p2 playertwo player2name player2id secondplayer playerb agent2 "
                        "agento model2 white whiteplayer yellow yellowplayer",
                        "o second"},
    [FIELD_MOVES] = {"moves", "moves movelist movesequence movehistory gamemoves moveslist movelog",
                     "actions history gamelog", "plays turns sequence transcript record"},
    [FIELD_CELL] = {"cell", "cell square movecell cellindex",
                    "move action position pos moveposition coordinate", "field location index"},
    [FIELD_ROW] = {"row", "row moverow rowindex", "r", "y"},
    [FIELD_COL] = {"col", "col column movecol movecolumn colindex columnindex", "c", "x"},
    [FIELD_WINNER] = {"winner", "winner victor gamewinner", "result gameresult", "outcome"},
    [FIELD_RESULT] = {"result", "draw isdraw tie istie", "result gameresult", "outcome"},
    [FIELD_OPENER] =
        {"opener",
         "opener startingplayer startplayer starter firstmover firsttomove whostarted whostarts",
         "firstplayer", ""},
    [FIELD_LEGAL] = {"legal", "legal islegal valid isvalid legalmove validmove movevalid",
                     "illegal isillegal invalid isinvalid illegalmove invalidmove", ""},
    [FIELD_MARK] = {"mark", "mark symbol playersymbol playermark", "side piece color colour",
                    "token"},
    [FIELD_KIND] = {"game_type", "gametype gamename gamekind",
                    "env envid envname environment variant rules", "game type"},
    [FIELD_REASON] = {"reason", "termination terminationreason endreason resultreason", "reason",
                      ""},
    [FIELD_OPENING] = {"opening_plies", "openingplies", "", ""},
};

PlainName plain_name(Span name) {
    const bool ends_in_number_sign = span_size(name) > 1 && name.end[-1] == '#'; // as in "Move #"
    PlainName plain = {""};
    size_t size = 0;
    for (Char c; size < sizeof plain.text - 1 && (c = scan_char(&name)) != CHAR_END;) {
        if (char_is_digit(c) || char_is_letter(c)) plain.text[size++] = (char)c;
        if (c >= 0x80) plain.text[size++] = (char)(0x80 | c % 0x80); // enough to tell names apart
    }
    if (ends_in_number_sign && size + sizeof "no" <= sizeof plain.text)
        memcpy(plain.text + size, "no", sizeof "no");
    return plain;
}

PlainName plain_name_in_path(Span path) {
    Span parent = span_of(""), last = scan_field(&path, '.');
    for (; !span_is_empty(path); last = scan_field(&path, '.')) parent = last;
    return plain_name(span_is_empty(parent) || span_is_one_of(last, "name") ? parent : last);
}

const char *field_role_name(FieldRole role) { return USUAL_NAMES[role][0]; }

static bool is_among_words(const char *word, size_t size, const char *words) {
    for (const char *at = words; size > 0 && (at = strchr(at, *word)); at++)
        if ((at == words || at[-1] == ' ') && strncmp(at, word, size) == 0 &&
            (at[size] == ' ' || !at[size]))
            return true;
    return false;
}

bool name_contains(const PlainName *name, const char *words) {
    while (*words) {
        const size_t size = strcspn(words, " ");
        for (const char *at = name->text; *at; at++)
            if (strncmp(at, words, size) == 0) return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

int field_fit(const PlainName *name, FieldRole role) {
    int fit = FIT_SURE;
    while (fit > 0 &&
           !is_among_words(name->text, strlen(name->text), USUAL_NAMES[role][1 + FIT_SURE - fit]))
        fit--;
    return fit;
}

// "run_id" and "RunId" end in the word id, but "valid" and "GRID" do not.
static bool ends_in_word_id(Span name) {
    if (span_size(name) < 3) return false;
    const char before = name.end[-3], i = name.end[-2], d = name.end[-1];
    if ((i != 'i' && i != 'I') || (d != 'd' && d != 'D')) return false;
    return char_is_in((Char)before, " _-.") || (i == 'I' && char_is_letter((Char)before));
}

bool field_is_game_id(Span name) {
    static const char not_games[] =
        "move turn ply step action attempt row col column cell square player user agent model bot "
        "event request response record log entry winner loser x o";
    const PlainName plain = plain_name(name);
    if (field_fit(&plain, FIELD_GAME) >= FIT_LIKELY) return true;
    if (!ends_in_word_id(name)) return false;
    const size_t size = strlen(plain.text);
    for (size_t start = 1; start + 2 <= size; start++) {
        const bool is_whole = start + 2 == size || start > 2; // "x" must not match "exchange"
        if (is_whole && is_among_words(plain.text, start, not_games)) return false;
    }
    return true;
}

int field_move_number(const PlainName *name) {
    const size_t letters = strcspn(name->text, "0123456789");
    int32_t number;
    if (!is_among_words(name->text, letters, "move ply turn step m action")) return -1;
    return span_integer(span_of(name->text + letters), &number) ? number : -1;
}
