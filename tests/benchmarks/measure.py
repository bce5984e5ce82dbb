"""Timing and reporting for the benchmarks."""

import subprocess
import time

import psutil


def seconds(work, repeats=5):
    """The quickest of several runs, which is the one least disturbed."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def watched(command, **options):
    """The seconds and the peak megabytes of a command."""
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    )
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.01)
    assert process.returncode == 0, command
    return time.perf_counter() - began, peak / 1e6


def report(what, figures, ratio=None, at_most=None, at_least=None):
    verdict = "" if ratio is None else f"; ratio {ratio:.2f}"
    if target := at_most or at_least:
        met = ratio <= target if at_most else ratio >= target
        verdict += f" (target {'<=' if at_most else '>='} {target}: {'met' if met else 'MISSED'})"
    print(f"{what}: {figures}{verdict}", flush=True)
