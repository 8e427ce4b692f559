"""Faults in the modelled hardware."""

from .fault import (
    Fault,
    always,
    before,
    hesitation,
    instead,
    never,
    plus_one,
    skipped,
    slower_channel,
)

DMA_WAITS = "dma_.stay_awake(); return false;"
# A flipped bit changes a mask's count, which the hardware checks. A moved one does not.
MOVES_A_BIT = "position -= rank == 0 && position == 1;"

SEQUENCER = {
    "models/sequencer/sequencer.cpp": [
        slower_channel("sequencer_issue", "queue.output"),
        skipped("sequencer_guard_keeps_rows", "multiply->rows = *rows;"),
        never("sequencer_guard_never_skips", "if («*rows == 0»)"),
    ],
    "models/sequencer/guard_reader.h": [
        instead(
            "sequencer_guard_without_first",
            "std::min(*counts_[index], instruction.guard->first)",
            "0U",
        ),
    ],
    "models/sequencer/fetcher.cpp": [
        plus_one("sequencer_fetch_further", "(«lines_ahead» * kFetchLineBytes)"),
        skipped("sequencer_fetch_out_of_turn", "progress_.first_in_line = engine + 1;"),
    ],
    "models/dma/fetch_channel.cpp": [slower_channel("sequencer_fetch_line", "lines")],
}

DMA = {
    "models/dma/copy_channel.cpp": [
        hesitation(
            "dma_copy",
            "const std::size_t piece_bytes = words_ * word_bytes_;",
            DMA_WAITS,
            which="index_of(instructions_.engine())",
        ),
    ],
    "models/dma/gather_channel.cpp": [hesitation("dma_gather", "walk_.start(*gather);", DMA_WAITS)],
    "models/dma/pick_walk.cpp": [
        instead("experts_collect_wrong_row", "position_ / pick_.share", "position_ % pick_.share"),
        never("experts_scan_to_the_end", "matches_ >= pick_.first + pick_.rows"),
        instead("dma_look_up_first_row", "push_back({«index», position_})", "0U"),
    ],
    "models/dma/cache/row_cache.cpp": [
        slower_channel("cache_line", "lines"),
        slower_channel("cache_miss", "misses"),
        plus_one("cache_one_more_pending", "most_pending_(«parameters.requests»)"),
        skipped("cache_stale_lines", "if (read.forgets) {\n    «tags_.forget();»"),
    ],
    "models/dma/cache/cache_tags.h": [
        always("cache_always_lru", "«is_lru_» || !hit"),
        never("cache_never_lru", "is_lru_(«parameters.cache_policy == Replacement::kLru»)"),
    ],
    "models/dma/compression/codec.cpp": [
        slower_channel("codec_packer", "= packed"),
        slower_channel("codec_unpacker", "unpacked"),
        instead("codec_drops_ones", "word.bytes[place] != 0", "word.bytes[place] > 1"),
    ],
    "models/dma/compression/block_mover.cpp": [
        always("codec_writes_empty_blocks", "bytes.size() > word_bytes_"),
        always("codec_packs_dense_blocks", "store.packed.size() < store.plain.size()"),
    ],
}

WEIGHT_PATH = {
    "models/decompress/decompress_unit.cpp": [
        plus_one("decompress_latency", "tiles.push(«latency_cycles_»"),
        plus_one("decompress_widener_latency", "widening_ = «shape_.widen_cycles»"),
    ],
    "models/decompress/widener.cpp": [
        never("decompress_guest_scale", "«is_guest» ? lane_before : lane"),
        plus_one("decompress_group_edge", "std::size_t end = «newest_position»"),
        never("decompress_shared_scale", "if («codes.scales->shared»)"),
        always("decompress_fp16_as_bf16", "dtype == DType::kBf16"),
    ],
    "models/arch/record.cpp": [
        before(
            "decompress_moved_bit", "store(cells, position, load<Cell>(kept, rank));", MOVES_A_BIT
        ),
    ],
    "models/arch/codes.cpp": [
        never("decompress_unsigned_nibbles", "«dtype == DType::kInt4» ? 8 : 0"),
        skipped("decompress_no_zero_point", "scales[index].zero_point = zero_points[index];"),
        instead("decompress_zero_point_nibble", ">> «index % 2» * 4", "0U"),
        before(
            "decompress_e5m2_as_e4m3",
            "  switch (dtype) {",
            "dtype = dtype == DType::kFp8E5m2 ? DType::kFp8E4m3 : dtype;",
        ),
    ],
    "models/arch/stored_row.cpp": [
        instead("reduce_table_unscaled", "Scale scale = «shared»", "Scale()"),
        skipped("reduce_table_row_scales", "read_scales(codes, stored, 1, &scale);"),
    ],
    "models/arch/array_formats.cpp": [
        instead("mac_int8_rate", "mac.int8_rate", "1U"),
        instead("mac_int4_rate", "mac.int4_rate", "0U"),
        instead("mac_fp8_rate", "mac.fp8_rate", "0U"),
    ],
    "models/mac_array/result_path.cpp": [plus_one("mac_latency", "parameters.output_cycles()")],
    "models/mac_array/placed_tile.cpp": [
        before(
            "mac_moved_bit",
            "WeightSlot slot{first_index + rank, first_slot + rank, first + position, lane};",
            MOVES_A_BIT,
        ),
        skipped("mac_guest_stays", "slot.owner = (lane == 0 ? geometry.outputs : lane) - 1;"),
    ],
    "models/mac_array/mac_array.cpp": [
        plus_one("mac_drops_a_row_more", "dropped <= «skip_rows_»"),
        never("mac_no_gating", "gated = «gating_»"),
    ],
    "models/mac_array/tile_buffers.cpp": [
        instead("mac_chain_for_tree", "adders_(«mac.float_adders»)", "FloatAdders::kChain"),
        always("mac_drops_rows_at_infinity", "pass.weights.is_finite(geometry_)"),
    ],
    "models/mac_array/operands.cpp": [
        never("mac_activation_zero_point", "activation_zero != nullptr"),
        always("mac_one_weight_zero_point", "zeros->shared"),
        never("mac_guest_zero_point", "owner = «is_guest»"),
    ],
    "models/mac_array/output_stage.cpp": [
        never("mac_no_output_scales", "scales != nullptr"),
        skipped("mac_output_zero_point", "add_zero_point(stage, lanes);"),
        never("mac_no_residual", "if («finish.residual»)"),
        instead("mac_no_upper_bound", "finish.high", "1e300"),
    ],
}

OTHER_UNITS = {
    "models/function_fit/fit_unit.cpp": [plus_one("fit_latency", "parameters.latency_cycles()")],
    "models/vector/vector_unit.cpp": [plus_one("vector_latency", "parameters.latency_cycles")],
    "models/sparse_reduce/fsm1.cpp": [
        hesitation("reduce_fsm1", "check(*instruction);", "return kBusy;"),
        instead(
            "reduce_moved_bit", "to_fsm3.push() = «buffer»;", "BufferFields{buffer.address, 1}"
        ),
    ],
    "models/sparse_reduce/fsm2.cpp": [
        hesitation(
            "reduce_fsm2",
            "if (!running_ && !round->tag.first) {",
            "return kBusy;",
            when="!running_ && round->tag.first",
        ),
    ],
    "models/sparse_reduce/fsm3.cpp": [slower_channel("reduce_fsm3", "staged")],
    "models/sparse_reduce/fsm4.cpp": [slower_channel("reduce_fsm4", "rows")],
    "models/sparse_reduce/fmac.cpp": [plus_one("reduce_fmac", "sums.push(«latency_cycles_»")],
    "models/sparse_reduce/drain.cpp": [plus_one("reduce_drain", "std::bit_width(pools_ - 1)")],
}

MEMORIES = {
    "models/memory/banked_memory.cpp": [
        plus_one("scratchpad_latency", "layout.latency_cycles - 1")
    ],
    "models/memory/dram.cpp": [
        plus_one("dram_latency", "read_cycles_(«parameters.answer_cycles(false)»")
    ],
    "models/memory/dram/constraints.cpp": [
        *(
            plus_one(f"dram_{rule}", f"t(part.{rule})")
            for rule in ("trcd_wr", "tppd", "trrefd", "tccd_l_wr", "trtw")
        ),
        plus_one("dram_trfc_pb", "t(all_bank ? part.trfc : part.trfc_pb)"),
        plus_one("dram_activate_to_refresh", "rank_in_parts, «t(part.trrd_s)»"),
        plus_one("dram_read_of_another_rank", "burst + rest"),
        plus_one("dram_long_activate", "part.activate_cycles"),
        plus_one("dram_long_column", "part.column_cycles"),
    ],
    "models/memory/dram/command_buses.h": [never("dram_no_row_bus", "if («apart_»)")],
    "models/memory/dram/address_map.cpp": [
        never("dram_no_bank_hash", "if («bank_hash_»)"),
        never("dram_no_channel_hash", "if («channel_hash_»)"),
    ],
    "models/memory/dram/bank_queue.h": [
        never("dram_closed_stays_open", "return «policy_ == PagePolicy::kClosed» ||"),
        never("dram_closed_adaptive", "policy_ == PagePolicy::kClosedAdaptive"),
        never("dram_open_adaptive", "|| «size() > 0»"),
    ],
    "models/memory/dram/refresh_turns.h": [never("dram_refresh_in_order", "own < least")],
}

FAULTS: dict[str, list[Fault]] = SEQUENCER | DMA | WEIGHT_PATH | OTHER_UNITS | MEMORIES
