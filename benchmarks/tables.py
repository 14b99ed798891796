"""Markdown output."""

from benchmarks.processes import median, peak


def table(title, columns, rows, note=""):
    lines = [f"### {title}", "", line(columns), line(["---"] * len(columns))]
    lines += [line([*row, *[""] * (len(columns) - len(row))]) for row in rows]
    print("", *lines, *(["", note] if note else []), sep="\n", flush=True)


def line(cells):
    return "| " + " | ".join(map(str, cells)) + " |"


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.2f} ms"


def times(ratio):
    return f"{ratio:.2f} ×"


MEASURED = ["Runs", "Median", "Range", "Peak memory"]


def measured(runs):
    """The cells under `MEASURED`."""
    if runs[-1].cap:
        return [len(runs), runs[-1].cap, "", f"over {peak(runs):,.0f} MB"]
    seconds = sorted(run.seconds for run in runs)
    spread = f"{seconds[0]:.2f} to {seconds[-1]:.2f}" if len(runs) > 1 else ""
    return [len(runs), duration(median(runs)), spread, f"{peak(runs):,.0f} MB"]


def verdict(target, met):
    return f"{target}: {'met' if met else '**missed**'}"


def at_most(value, limit, unit="×"):
    return verdict(f"≤ {round(limit, 2):,g} {unit}", value <= limit)
