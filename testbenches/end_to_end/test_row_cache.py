"""The gather's cache, and indices that follow Zipf's law."""

import numpy as np
import pytest

from testbenches.command import dram_bytes

ROWS = 100_000


def bags(lacuna, indices, columns=16, rows=ROWS, bag=16, **settings):
    tensors = {
        "t": {"shape": [rows, columns], "dtype": "fp32"},
        "i": indices,
        "o": {"shape": [4096 // bag], "step": bag},
    }
    op = {"op": "embedding_bag", "table": "t", "indices": "i", "offsets": "o", "output": "y"}
    return lacuna.run(lacuna.workload(tensors, [op], ["y", "i"]), settings=settings)


def zipf(exponent=1.05, count=4096, rows=ROWS):
    return {"shape": [count], "dtype": "int32", "range": [0, rows - 1], "zipf": exponent}


def plain_hits(lines, sets, ways, policy):
    cache = [[] for _ in range(sets)]
    hits = 0
    for line in lines:
        kept = cache[line % sets]
        hits += line in kept
        if line in kept and policy == "lru":
            kept.remove(line)
        if line not in kept:
            kept.append(line)
        del kept[:-ways]
    return hits


@pytest.mark.parametrize(
    ("kib", "ways", "policy", "columns"),
    [
        (16, 256, "lru", 16),
        (16, 4, "lru", 16),
        (16, 4, "fifo", 16),
        (3, 1, "lru", 16),
        (24, 8, "lru", 40),
    ],
)
def test_the_hits_are_those_of_a_list(lacuna, kib, ways, policy, columns):
    settings = {"dma.cache_kib": kib, "dma.cache_ways": ways, "dma.cache_policy": policy}
    result = bags(lacuna, zipf(), columns, **settings)
    starts = result.output("i").astype(int) * 4 * columns
    lines = [
        line for start in starts for line in range(start // 64, (start + 4 * columns + 63) // 64)
    ]
    hits = plain_hits(lines, kib * 16 // ways, ways, policy)
    assert (result.counter("cache", "hits"), result.counter("cache", "misses")) == (
        hits,
        len(lines) - hits,
    )
    assert result.counter("dma", "gather_dram_requests") == len(lines) - hits
    assert result.counter("cache", "bytes") > 64 * len(lines)
    assert np.array_equal(result.output("y"), bags(lacuna, zipf(), columns).output("y"))


def test_misses_of_one_line_are_merged(lacuna):
    result = bags(lacuna, np.repeat(np.arange(1024, dtype=np.int32), 4), **{"dma.cache_kib": 1})
    counts = [result.counter("cache", name) for name in ("misses", "hits", "merged_misses")]
    assert counts == [1024, 3072, 3072]


def test_a_table_that_is_computed_anew_is_not_served_from_the_cache(lacuna):
    """The second and the third table take the first one's address."""
    tensors = {
        "t0": {"shape": [512, 16], "dtype": "fp32"},
        "i": zipf(rows=512) | {"shape": [512, 8]},
    }
    ops = [
        {"op": "embedding_bag", "table": f"t{step}", "indices": "i", "output": f"t{step + 1}"}
        for step in range(5)
    ]
    result = lacuna.run(
        lacuna.workload(tensors, ops), settings={"dma.cache_kib": 256, "scratchpad.kib": 8}
    )
    assert result.stats["check"]["passed"] and result.counter("cache", "hits") > 4 * 3500


def test_a_cache_of_every_distinct_row_leaves_the_least_bytes(lacuna, data):
    ratings = np.loadtxt(data / "embedding/movietweetings_100K_ratings.dat", str)
    users, movies = np.array([line.split("::")[:2] for line in ratings], int).T
    order = np.argsort(users, kind="stable")
    tensors = {
        "t": {"shape": [1_000_000, 64], "dtype": "fp32"},
        "i": (movies[order] % 1_000_000).astype(np.int32),
        "o": np.unique(users[order], return_index=True)[1].astype(np.int32),
    }
    op = {"op": "embedding_bag", "table": "t", "indices": "i", "offsets": "o", "output": "y"}
    kib = -(-len(set(tensors["i"])) // 4)
    stats = lacuna.run(
        lacuna.workload(tensors, [op]), settings={"dma.cache_kib": kib}, monitor=False
    ).stats
    assert dram_bytes(stats) < 1.1 * stats["least_dram_bytes"]


@pytest.mark.parametrize("exponent", [0, 1, 1.05, 2])
def test_indices_follow_the_law(lacuna, exponent):
    tensors = {"i": zipf(exponent, 200_000, 50) | {"range": [10, 59]}}
    drawn = lacuna.run(
        lacuna.workload(tensors, [{"op": "relu", "input": "i", "output": "y"}])
    ).output("y")
    shares = np.arange(1, 51) ** -float(exponent)
    counts = np.sort(np.bincount(drawn, minlength=60)[10:])[::-1]
    expected = 200_000 * shares / shares.sum()
    assert counts.sum() == 200_000 and (abs(counts - expected) < 4 * np.sqrt(expected)).all()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"zipf": -1}, "an exponent from 0"),
        ({"dtype": "fp32"}, "needs an integer"),
        ({"sparsity": 0.5}, "does not apply"),
    ],
)
def test_bad_indices_are_refused(lacuna, change, words):
    workload = lacuna.workload(
        {"i": zipf() | change}, [{"op": "relu", "input": "i", "output": "y"}]
    )
    assert words in lacuna.run(workload, code=2).stderr
