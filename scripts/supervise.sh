#!/usr/bin/env bash
# Part of scripts/env.

# Runs a bwrap command line. A signal would end bubblewrap, which then kills the command before it
# can clean up. So bubblewrap ignores signals, and they are passed on to the command from here.
supervise() {
    local enter=() signals=(INT TERM QUIT) signal info sandbox status=0
    while [[ $1 != -- ]]; do enter+=("$1"); shift; done
    shift
    [[ -n $(trap -p HUP) ]] || signals+=(HUP) # nohup has set it to be ignored
    info=$(mktemp)
    # shellcheck disable=SC2094 # bubblewrap writes the process id to 8, and pass_on reads it from 7
    exec 8>"$info" 7<"$info"
    rm -- "$info"
    (
        trap '' "${signals[@]}"
        exec "${enter[@]}" env "${signals[@]/#/--default-signal=}" "$@" 7<&-
    ) <&0 &
    sandbox=$!
    for signal in "${signals[@]}"; do
        # shellcheck disable=SC2064 # the signal's name is meant to be expanded now
        trap "pass_on $signal" "$signal"
    done
    # A trapped signal ends the wait too.
    until wait "$sandbox" && status=0; do
        status=$?
        kill -0 "$sandbox" 2>/dev/null || break
    done
    exit "$status"
}

pass_on() {
    : "${command_id:=$(awk -F '[:,]' '/"child-pid"/ { print $2 + 0; exit }' <&7)}"
    kill -s "$1" "$command_id" 2>/dev/null || true
}
