"""Faults in the compiler, and in the readers of workloads."""

from .fault import Fault, always, before, instead, never, plus_one, skipped

AFTER_MASKS = "stored.insert(stored.end(), masks_.bytes().begin(), masks_.bytes().end());«»"
HAS_MASKS = "masks_.size() > 0"

COMPILER = {
    "software/compiler/kernels/product/packing.cpp": [
        before("decompress_packer_flipped_bit", AFTER_MASKS, f"stored.back() ^= {HAS_MASKS};"),
        before(
            "decompress_packer_moved_bit",
            AFTER_MASKS,
            f"if ({HAS_MASKS} && (stored.back() & 3) == 2) {{ stored.back() ^= 3; }}",
        ),
    ],
    "software/compiler/kernels/product/product.cpp": [
        never("mac_never_permuted", "machine.compiler.permute()"),
        never("compiler_never_sorted", "sorted = «may_sort»"),
    ],
    "software/compiler/kernels/product/tiling.cpp": [
        never("compiler_never_sliced", "can_slice(operands, weights, planner)"),
    ],
    "software/compiler/kernels/product/route.cpp": [
        instead("experts_one_count", "Guard{«expert_» * kCountBytes", "0U"),
        instead("experts_spread_offset", "offset = «outputs.first»", "0U"),
    ],
    "software/compiler/passes/guarded_loads.cpp": [
        never("experts_load_all_weights", "if («!later.is_needed»)"),
    ],
    "software/compiler/kernels/attention.cpp": [
        plus_one("attention_wider_window", "static_cast<double>(«window»)"),
        never("attention_sees_the_future", "- («attention_.causal» ? space_"),
        instead("attention_unscaled_scores", "attention_.score_scale", "1.0"),
        always("attention_unscaled_values", "attention.scale == 1"),
        instead("attention_stale_sums", "{last.sums, «shrink», running.sums}", "last.sums"),
    ],
    "software/compiler/kernels/rope.cpp": [
        plus_one("attention_rope_position", "static_cast<double>(«rope.position» + row)"),
        always("attention_rope_scaling", "original == 0"),
    ],
    "software/compiler/kernels/append.cpp": [
        instead("attention_append_position", "append.position", "0U"),
        instead("attention_append_unscaled", "append.scale", "1.0"),
    ],
    "software/compiler/kernels/top_k.cpp": [
        instead("experts_tie_chosen_twice", "if_negative(0 - lead, kNothing, «if_equal»)", "term"),
        always("experts_smallest_as_largest", "return «top_.largest» ? 1 : -1"),
    ],
    "software/compiler/passes/constant_channels.cpp": [
        always("compiler_dead_channel_bias", "bias == kNone"),
        never("compiler_dead_channel_relu", "product.relu"),
    ],
    "software/compiler/passes/stages.cpp": [
        skipped("compiler_stage_drops_values", "buffer.is_carried |= spans(lives[id], end);"),
    ],
}

READERS = {
    "software/graph/quantise_group.cpp": [
        never("decompress_scale_rounded_down", "load_number(dtype, code.data()) < exact"),
        plus_one("decompress_block_exponent", "std::ilogb(largest)"),
    ],
    "software/frontends/quantised_entry.cpp": [
        skipped(
            "reader_given_zero_points",
            'given.zero_points = numbers_under("zero_point", *zero_point, read_entry);',
        ),
    ],
    "software/frontends/formats/packed.cpp": [
        never("reader_signed_as_unsigned", "top_bit && !type.is_unsigned"),
        before(
            "reader_column_major",
            "const Shape& shape = column_major.shape;",
            "return column_major;",
        ),
    ],
    "software/frontends/formats/npz.cpp": [
        always("reader_csc_as_csr", '«format_ == "csr"» ? 1 : 0'),
    ],
    "software/frontends/formats/entries.cpp": [
        skipped("reader_repeated_entries", "matrix.values.back() += entries[i].value;"),
    ],
    "software/frontends/formats/safetensors_index.cpp": [
        instead("reader_first_shard", "entry_of_key(shards_, key)", "shards_.begin()->second"),
    ],
    "software/frontends/expansion/arithmetic.cpp": [
        instead("reader_rounded_quotient", "value - «remainder_of(value, by)»", "0.0"),
    ],
    "software/frontends/expansion/block.cpp": [
        skipped("reader_nothing_carried", "carried[input] = renamed(result.text(), renames);"),
    ],
    "software/frontends/topology.cpp": [
        skipped("reader_topology_dilation", "shapes.window.dilation = row.dilation;"),
        instead("reader_topology_padding", "padding_before[axis] = «padding / 2»", "0U"),
    ],
    "software/frontends/scale_sim_config.cpp": [
        skipped("reader_scale_sim_srams", "    apply_memories(machine);"),
        skipped("reader_scale_sim_bandwidth", "    apply_bandwidth(machine);"),
    ],
    "software/frontends/language/architecture.cpp": [
        never("language_no_window", "«has_window» ? window : 0"),
        before(
            "language_shares_as_they_are",
            'keys.flag("norm_topk_prob", false);«»',
            "model.experts.normalised = false;",
        ),
        skipped("language_heads_not_normalised", "model.normalises_heads = true;"),
    ],
    "software/frontends/language/decoder.cpp": [
        instead("language_rope_position", '{"position", «position_»}, {"theta"', "0U"),
        never("language_no_shared_expert", "experts.shared_inner > 0"),
        never("language_scale_by_depth", "model_.scales_by_depth"),
        instead("language_first_token_for_last", '{"start", «tokens_ - 1»}', "0U"),
    ],
}

FAULTS: dict[str, list[Fault]] = COMPILER | READERS
