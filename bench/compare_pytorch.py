"""Times PyTorch on one thread beside our Catch2 benchmarks, and prints a Markdown table.

Usage: compare_pytorch.py PATH_OF_MANYHEADS_BENCH
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

ROUNDS = 3
SAMPLES = 10


@dataclass(frozen=True)
class Row:
    work: str
    tokens: int
    width: int
    heads: int
    kv_heads: int
    causal: bool

    @property
    def name(self) -> str:
        mask = "causal" if self.causal else "none"
        return f"{self.work} {self.tokens}x{self.width}x{self.heads} {mask}"


def read_rows() -> list[Row]:
    rows = json.loads(Path(__file__).with_name("rows.json").read_text())["main"]
    return [Row(kv_heads=row.pop("kvHeads", row["heads"]), **row) for row in rows]


def pytorch_call(row: Row) -> Callable[[], Tensor]:
    head_dim = row.width // row.heads

    def per_head(heads: int, tokens: int) -> Tensor:
        return torch.randn(1, heads, tokens, head_dim)

    if row.work == "attention":
        q, k, v = (per_head(row.heads, row.tokens) for _ in range(3))
        return lambda: scaled_dot_product_attention(q, k, v, is_causal=row.causal)

    decoding = row.work == "decode"
    x = torch.randn(1, 1 if decoding else row.tokens, row.width)
    project = nn.Linear(row.width, (row.heads + 2 * row.kv_heads) * head_dim)
    output = nn.Linear(row.width, row.width)
    keys, values = (per_head(row.kv_heads, row.tokens + 1) for _ in range(2))

    def layer() -> Tensor:
        heads = project(x).unflatten(-1, (-1, head_dim)).transpose(1, 2)
        q, k, v = heads.split([row.heads, row.kv_heads, row.kv_heads], dim=1)
        if decoding:
            keys[:, :, -1:], values[:, :, -1:] = k, v
            mixed = scaled_dot_product_attention(q, keys, values, enable_gqa=True)
        else:
            mixed = scaled_dot_product_attention(q, k, v, is_causal=row.causal)
        result: Tensor = output(mixed.transpose(1, 2).flatten(2))
        return result

    return layer


def pytorch_milliseconds(call: Callable[[], Tensor]) -> float:
    """The mean over at least 0.3 s and SAMPLES calls, after a warm-up, as Catch2 reports it."""
    for _ in range(3):
        call()
    calls, start = 0, time.perf_counter()
    while calls < SAMPLES or time.perf_counter() - start < 0.3:
        call()
        calls += 1
    return (time.perf_counter() - start) * 1e3 / calls


def our_milliseconds(program: str) -> dict[str, float]:
    command = [program, "--reporter", "xml", "--benchmark-samples", str(SAMPLES)]
    report = ElementTree.fromstring(subprocess.check_output(command))
    return {
        benchmark.attrib["name"]: float(mean.attrib["value"]) / 1e6
        for benchmark in report.iter("BenchmarkResults")
        for mean in benchmark.iter("mean")
    }


def main(program: str) -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    calls = {row.name: pytorch_call(row) for row in read_rows()}
    ours: list[dict[str, float]] = []
    theirs: list[dict[str, float]] = []
    for _ in range(ROUNDS):
        ours.append(our_milliseconds(program))
        if missing := calls.keys() - ours[-1].keys():
            sys.exit(f"{program} has no benchmark called {', '.join(sorted(missing))}")
        theirs.append({name: pytorch_milliseconds(call) for name, call in calls.items()})

    print(f"| row | manyheads, ms | PyTorch {torch.__version__}, ms | speed-up |")
    print("| --- | --: | --: | --: |")
    for name in calls:
        us, them = (statistics.median(run[name] for run in runs) for runs in (ours, theirs))
        print(f"| {name} | {us:.3g} | {them:.3g} | {them / us:.2f}× |")


if __name__ == "__main__":
    main(sys.argv[1])
