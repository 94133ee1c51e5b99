# Joins the C files that it is given, and the headers that they include, into one ttt.c.
# What the headers declare becomes static, so the result exports only its entry points,
# unless -v visible=1 keeps it for tests to call.
# With -v lines=1, compilers and debuggers name the original files.

function locate(header,    folders, count, i, path, line) {
    count = split(include_path, folders, " ")
    for (i = 1; i <= count; i++) {
        path = folders[i] "/" header
        if (path in copied) return path
        if ((getline line < path) > 0) {
            close(path)
            return path
        }
    }
    print "amalgamate: cannot find " header > "/dev/stderr"
    exit 1
}

function mark(path, number) {
    if (lines) printf "#line %d \"%s\"\n", number, path
}

function copy(path,    line, number, parts) {
    if (path in copied) return
    copied[path] = 1
    printf "// ---- %s\n", path
    mark(path, 1)
    while ((getline line < path) > 0) {
        number++
        if (line ~ /^#include "/) {
            split(line, parts, "\"")
            copy(locate(parts[2]))
            mark(path, number + 1)
        } else if (!visible && path ~ /\.h$/ && line ~ /^[A-Za-z].*\(/ && line !~ /^(static|typedef|enum|TTT_API)/) {
            print "static " line
        } else if (!visible && line ~ /^(SqlFunction |extern const |const [A-Za-z0-9_]+ [A-Z_]+ = )/) {
            sub(/^extern /, "", line)
            print "static " line
        } else {
            print line
        }
    }
    close(path)
}

BEGIN {
    print "// ttt in one file, made by `make amalgamation`. Define SQLITE_CORE to link it statically."
    for (i = 1; i < ARGC; i++) copy(ARGV[i])
}
