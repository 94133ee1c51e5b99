# Turns SQL files into C strings: sql/store/tables.sql becomes SQL_STORE_TABLES.
# A line `-- include name.sql` stands for that file of the same folder. Other comment lines are left out.

function copy(path,    line, status, words, folder, i, c, escaped) {
    folder = path
    sub(/[^\/]*$/, "", folder)
    while ((status = getline line < path) > 0) {
        if (line ~ /^ *-- include /) {
            split(line, words, " ")
            copy(folder words[3])
        } else if (line !~ /^ *(--|$)/) {
            escaped = ""
            for (i = 1; i <= length(line); i++) {
                c = substr(line, i, 1)
                escaped = escaped (c == "\"" || c == "\\" ? "\\" : "") c
            }
            printf "\n    \"%s\\n\"", escaped
        }
    }
    if (status < 0) {
        print "embed: cannot read " path > "/dev/stderr"
        exit 1
    }
    close(path)
}

BEGIN {
    print "#pragma GCC diagnostic ignored \"-Woverlength-strings\""
    for (i = 1; i < ARGC; i++) {
        name = toupper(ARGV[i])
        sub(/\.SQL$/, "", name)
        gsub(/\//, "_", name)
        printf "__attribute__((unused)) static const char %s[] =", name
        copy(ARGV[i])
        print ";"
    }
}
