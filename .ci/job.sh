# shellcheck shell=bash
# One background job for the script that sources this, which never outlives that script.

# start_job LOG COMMAND...: the log is printed when the script ends.
start_job() {
    job_log=$1
    # Job control gives it a process group of its own, by which its children are stopped too.
    set -m
    "${@:2}" </dev/null >"$job_log" 2>&1 &
    job=$!
    set +m
    trap end_job EXIT
}

# Fails if the job did.
wait_for_job() { wait "$job"; }

end_job() {
    if kill -- "-$job" 2>/dev/null; then
        wait "$job" 2>/dev/null || echo "Stopped before its end." >>"$job_log"
    fi
    cat "$job_log"
}
