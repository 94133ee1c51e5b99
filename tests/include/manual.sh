#!/bin/sh
# usage: block LANGUAGE [PAGE]      prints the manual's code in that language

block() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$TOP/docs/${2-storage.md}"; }
