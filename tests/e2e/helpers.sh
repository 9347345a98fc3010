# shellcheck shell=bash
trap 'echo "at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR

fail() {
    echo "$*" >&2
    return 1
}

same() {
    [[ $1 == "$2" ]] || fail "got:      $1"$'\n'"expected: $2"
}

holds() {
    grep -qF -- "$2" "$1" || fail "'$2' is not in: $(head -c 2000 "$1")"
}

# exits STATUS COMMAND...: leaves the command's output in the files out and err.
exits() {
    local status=0
    "${@:2}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "${*:2}: status $status, not $1: $(head -c 2000 err)"
}

# refuses CAUSE ARGUMENT...: status 2, no output, and one line that names the cause.
refuses() {
    exits 2 queens "${@:2}"
    same "$(wc -c <out) $(wc -l <err)" "0 1"
    holds err "$1"
}

is_silent() {
    exits 0 queens "$@"
    same "$(cat out)" ""
}

# eventually COMMAND...: polls for up to half a minute.
eventually() {
    local began=$SECONDS
    until "$@" >/dev/null 2>&1; do
        ((SECONDS - began < 30)) || { "$@" || return; }
        sleep 0.02
    done
}
