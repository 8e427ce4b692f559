"""RNN, GRU and LSTM, unrolled. One product takes the inputs of all steps, and one each state."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..algebra import (
    add,
    binary,
    concat,
    each_element,
    less,
    mul,
    reshape,
    split,
    sub,
    swap_axes,
    take,
    transpose,
    where,
)
from ..errors import Unsupported
from ..program import Operand, Value, emit
from .call import Call, handles

Function = Callable[[Operand], Operand]
State = list[Operand]  # Each [batch, hidden]: h, and in an LSTM c.

DEFAULT_ACTIVATIONS = {
    "RNN": ["Tanh"],
    "GRU": ["Sigmoid", "Tanh"],
    "LSTM": ["Sigmoid", "Tanh", "Tanh"],
}
MOST_STEPS = 4096


def activations(call: Call) -> Iterator[Function]:
    """Of one direction after the other."""
    alphas, betas = (iter(call.attribute(f"activation_{key}", [])) for key in ("alpha", "beta"))
    clip = call.attribute("clip", np.inf)

    def apply(name: str, alpha: float, beta: float, x: Operand) -> Operand:
        x = binary("min", binary("max", x, -clip), clip)
        if name == "hardsigmoid":
            return binary("min", binary("max", add(mul(x, alpha), beta), 0), 1)
        return each_element(name, x)

    for name in map(
        str.lower, call.attribute("activations", DEFAULT_ACTIVATIONS[call.node.op] * 2)
    ):
        if name not in ("relu", "sigmoid", "tanh", "hardsigmoid"):
            raise Unsupported(f"found the activation {name}, expected Relu, Tanh or a sigmoid")
        sloped = name == "hardsigmoid"
        yield partial(apply, name, *((next(alphas, 0.2), next(betas, 0.5)) if sloped else (0, 0)))


def linear(x: Operand, weight: Operand, bias: Operand | None = None) -> Operand:
    shape = [*x.shape[:-1], weight.shape[0]]
    if not isinstance(x, Value) and not x.any():  # The usual first state.
        return add(np.zeros(shape, np.float32), 0 if bias is None else bias)
    return emit("linear", shape, input=x, weight=weight, bias=bias)


def layer_of(x: Operand | None, direction: int) -> Operand | None:
    return None if x is None else reshape(take(x, 0, [direction]), x.shape[1:])


@dataclass
class Direction:
    call: Call
    number: int
    functions: list[Function]

    def __post_init__(self) -> None:
        self.recurrence = self.own(2)
        self.hidden = self.recurrence.shape[1]
        gates = self.recurrence.shape[0]
        own, other = split(self.own(3, 2 * gates), 0, [gates] * 2)
        if self.call.node.op == "GRU":
            sizes = [2 * self.hidden, self.hidden]
            self.gating, self.proposing = split(self.recurrence, 0, sizes)
            other, self.proposal_bias = split(other, 0, sizes)
            other = concat([other, np.zeros(self.hidden, np.float32)], 0)
        self.bias = add(own, other)
        self.peepholes = split(self.own(7, 3 * self.hidden), 0, [self.hidden] * 3)

    def own(self, index: int, length: int = 0) -> Operand:
        """This direction's part of an input. One that is left out is zero."""
        part = layer_of(self.call.optional(index), self.number)
        return np.zeros(length, np.float32) if part is None else part

    def rnn(self, x: Operand, state: State) -> State:
        return [self.functions[0](add(x, linear(state[0], self.recurrence)))]

    def gru(self, x: Operand, state: State) -> State:
        [h], (squash, propose) = state, self.functions
        gates, x = split(x, 1, [2 * self.hidden, self.hidden])
        update, reset = split(squash(add(gates, linear(h, self.gating))), 1, [self.hidden] * 2)
        if self.call.attribute("linear_before_reset"):
            recalled = mul(reset, linear(h, self.proposing, self.proposal_bias))
        else:
            recalled = linear(mul(reset, h), self.proposing, self.proposal_bias)
        proposal = propose(add(x, recalled))
        return [add(proposal, mul(update, sub(h, proposal)))]

    def lstm(self, x: Operand, state: State) -> State:
        (h, c), (squash, propose, show) = state, self.functions
        *gates, proposal = split(add(x, linear(h, self.recurrence)), 1, [self.hidden] * 4)

        def gate(number: int, cell: Operand) -> Operand:
            """The input, output and forget gates are 0, 1 and 2."""
            peeps = self.call.optional(7) is not None
            return squash(add(gates[number], mul(cell, self.peepholes[number]) if peeps else 0))

        admitted = gate(0, c)
        kept = sub(1, admitted) if self.call.attribute("input_forget") else gate(2, c)
        c = add(mul(kept, c), mul(admitted, propose(proposal)))
        return [mul(gate(1, c), show(c)), c]

    def run(self, x: Operand, state: State, backwards: bool) -> tuple[Operand, State]:
        """All that it shows, as [steps, 1, batch, hidden], and its last state."""
        steps, batch, _ = x.shape
        step = {"RNN": self.rnn, "GRU": self.gru, "LSTM": self.lstm}[self.call.node.op]
        lengths = self.call.optional(4)
        fed = linear(x, self.own(1), self.bias)
        shown = {}
        for time in range(steps)[:: -1 if backwards else 1]:
            new = step(reshape(take(fed, 0, [time]), fed.shape[1:]), state)
            live = (
                np.ones((), np.int32)
                if lengths is None
                else less(time, reshape(lengths, [batch, 1]))
            )
            state = [where(live, after, before) for after, before in zip(new, state, strict=True)]
            shown[time] = reshape(where(live, new[0], 0.0), [1, 1, batch, self.hidden])
        return concat([shown[time] for time in range(steps)], 0), state


@handles(*DEFAULT_ACTIVATIONS)
def recurrent(call: Call) -> list[Operand]:
    def in_order(x: Operand) -> Operand:
        """From the layout that has the batch first, or back to it."""
        return swap_axes(x, 0, 1) if call.attribute("layout") else x

    x, functions = in_order(call.x), activations(call)
    if x.shape[0] > MOST_STEPS:
        raise Unsupported(f"found {x.shape[0]} steps, expected at most {MOST_STEPS}")
    firsts = [call.optional(index) for index in ((5, 6) if call.node.op == "LSTM" else (5,))]
    runs = []
    for number in range(call.operands[1].shape[0]):
        own = [next(functions) for _ in DEFAULT_ACTIVATIONS[call.node.op]]
        direction = Direction(call, number, own)
        zeros = np.zeros((x.shape[1], direction.hidden), np.float32)
        given = (layer_of(None if each is None else in_order(each), number) for each in firsts)
        state: State = [zeros if each is None else each for each in given]
        runs.append(
            direction.run(x, state, number == 1 or call.attribute("direction") == "reverse")
        )
    shown = concat([run[0] for run in runs], 1)
    if call.attribute("layout"):
        shown = transpose(shown, [2, 0, 1, 3])
    lasts = zip(*(run[1] for run in runs), strict=True)
    return [
        shown,
        *(in_order(concat([reshape(s, [1, *s.shape]) for s in last], 0)) for last in lasts),
    ]
