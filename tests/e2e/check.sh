# shellcheck shell=bash
# queens check. How lines are read is tested in tests/format/listing_test.c.

verdict() {
    exits "$1" queens check "${@:3}"
    same "$(tail -1 out)" "$2"
}

test_every_text_format_passes() {
    for format in list plain csv jsonl board; do
        for size in 1 4 5 8; do
            queens list $size --format $format | verdict 0 "$(queens count $size) read, 0 invalid, 0 repeated, 0 missing" --complete
        done
        for size in 1 4 9 300; do
            queens solve $size --format $format | exits 0 queens check
            holds out "1 read, 0 invalid, 0 repeated"
        done
    done
    echo q 8 v v v | queens | verdict 0 "4 read, 0 invalid, 0 repeated, 88 missing"
    queens list 2 | verdict 0 "0 read, 0 invalid, 0 repeated, 0 missing" --size 2 --complete
}

test_each_fault_is_reported_with_its_line() {
    printf 'Mine\n[1, 3, 0, 2]\n[0, 3, 1, 2]\n[1, 3, 0, 2]\n[1, 3, 0, 7]\n[1, 3' >listing
    exits 1 queens check listing
    same "$(cat out)" "passed over 1 line: 1
size 4, columns counted from 0
line 3: invalid: the queens at (2,1) and (3,2) share a falling diagonal
line 4: repeated: the same as line 2
line 5: invalid: the queen of row 3 is off the board, where columns run from 0 to 3
line 6: invalid: 2 entries, not 4
missing: [2, 0, 3, 1]
5 read, 3 invalid, 1 repeated, 1 missing"
}

test_missing_solutions_are_a_fault_only_with_complete() {
    queens list 8 --limit 80 | verdict 0 "80 read, 0 invalid, 0 repeated, 12 missing"
    same "$(grep -c '^missing: \[' out)" 5
    queens list 8 --limit 80 | verdict 1 "80 read, 0 invalid, 0 repeated, 12 missing" --complete
    queens list 20 --limit 3 | verdict 0 "3 read, 0 invalid, 0 repeated"
    queens solve 40 | refuses "at most 28" check --complete
}

test_with_unique_an_image_is_a_repeat() {
    queens list 6 | verdict 1 "4 read, 0 invalid, 3 repeated, 0 missing" --unique
    holds out "line 2: repeated: an image of line 1"
    queens list 6 | tail -1 | verdict 0 "1 read, 0 invalid, 0 repeated, 0 missing" --unique --complete
}

test_the_middle_column_counted_twice() {
    { queens list 5 && queens list 5 --pin 0,2; } | verdict 1 "12 read, 0 invalid, 2 repeated, 0 missing"
}

test_a_real_recording_is_judged_size_by_size() {
    script -q -c 'printf "\033[1;32m$\033[0m run 7\n"; queens list 7; echo Total: 40; queens list 8 --limit 91' typescript >/dev/null
    verdict 1 "91 read, 0 invalid, 0 repeated, 1 missing" typescript --complete
    holds out "40 read, 0 invalid, 0 repeated, 0 missing"
}

test_what_is_not_a_listing_is_refused() {
    echo hello | refuses "holds no placement" check
    refuses "Is a directory" check .
    refuses "cannot open nothing" check nothing
    refuses "binary" check "$(command -v queens)"
    for reader in check merge "solve --board -" ""; do
        read -ra words <<<"$reader"
        refuses "binary" "${words[@]}" </dev/zero
        yes 1 | tr '\n' ' ' | refuses "too long" "${words[@]}"
        refuses "Is a directory" "${words[@]}" <.
    done
}

test_control_characters_never_come_back_raw() {
    printf '..\n.\a\302\233z\233\n' >board
    refuses "is not a row" solve --board board
    same "$(LC_ALL=C tr -d ' -~\n' <err)" ""
    refuses "cannot open ?]0;x?" check $'\e]0;x\a'
}
