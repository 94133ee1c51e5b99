#!/bin/sh
# Every link of the manual leads to a file, and to a heading if it names one.
set -eu

anchors_of() { sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

for page in README.md CHANGELOG.md docs/*.md; do
    grep -o -e ']([^)]*)' -e 'src="[^"]*"' "$page" | sed -e 's/^](//' -e 's/^src="//' -e 's/.$//' |
        grep -v -e '^https:' -e '^[^/#.]*$' | sed "s|^|$page |"
done >"$SCRATCH/links"
[ -s "$SCRATCH/links" ]

status=0
while read -r page link; do
    target=$(dirname "$page")/${link%%#*}
    case $link in '#'*) target=$page ;; esac
    case $link in
    *'#'*) anchors_of "$target" | grep -qx -- "${link#*#}" ;;
    *) [ -e "$target" ] ;;
    esac || { echo "$page: $link leads nowhere" && status=1; }
done <"$SCRATCH/links"
exit "$status"
