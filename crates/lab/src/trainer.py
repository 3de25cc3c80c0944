"""The engine's network in PyTorch. `wuzi-lab train` runs this, and drives it through standard input and output.

Each message is a safetensors file behind its length. `trainer.rs` says what the requests are, and `batch.rs` what a
batch holds. Both colours' views are stacked with the mover's first.
"""

import sys
from collections.abc import Iterator

import torch
from safetensors.torch import load, save
from torch import Tensor
from torch.autograd.function import FunctionCtx
from torch.nn import functional

Tensors = dict[str, Tensor]

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# How much an error in the value, or in the volatility, counts against one in the move.
VALUE_WEIGHT = 4.0
VOLATILITY_WEIGHT = 0.2
# In logits. The value's error is taken within SURE of even, and where the volatility is 0 it is USUAL_ERROR on average.
SURE = 4.0
LEAST_ERROR = 0.05
USUAL_ERROR = 0.6


class Sums:
    """Each output row is the sum of a list of input rows."""

    def __init__(self, batch: Tensors, name: str) -> None:
        self.forwards = batch[f"{name}.rows"], batch[f"{name}.starts"]
        self.backwards = batch[f"{name}.transposed.rows"], batch[f"{name}.transposed.starts"]

    def __call__(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = SumRows.apply(inputs, self)
        return outputs


class SumRows(torch.autograd.Function):
    """`embedding_bag`, whose own gradient takes ten times as long on a processor as summing by the transposed lists."""

    @staticmethod
    def forward(context: FunctionCtx, inputs: Tensor, sums: Sums) -> Tensor:
        context.lists = sums.backwards
        return functional.embedding_bag(sums.forwards[0], inputs.detach().contiguous(), sums.forwards[1], mode="sum")

    @staticmethod
    def backward(context: FunctionCtx, errors: Tensor) -> tuple[Tensor, None]:
        return functional.embedding_bag(context.lists[0], errors.contiguous(), context.lists[1], mode="sum"), None


class Network:
    def __init__(self, given: Tensors) -> None:
        self.numbers = {name: value.item() for name, value in given.items() if value.dim() == 0}
        self.weights = {name: value.requires_grad_() for name, value in given.items() if value.dim() > 0}

    def clip(self, values: Tensor) -> Tensor:
        return functional.hardtanh(values, 0, self.numbers["ceiling"])

    def lines(self, batch: Tensors, table: str) -> Tensor:
        """[line, colour, channel]"""
        entries = torch.cat([self.weights[f"{table}_shapes"], self.weights[f"{table}_patterns"]])
        return Sums(batch, "lines")(entries).view(-1, 2, entries.shape[1])

    def convolve(self, batch: Tensors) -> Tensor:
        """[point, channel]"""
        sent, own = (Sums(batch, "cells")(half.flatten(1)) for half in self.lines(batch, "mixed").chunk(2, dim=2))
        aims = Sums(batch, "arms")(self.lines(batch, "aim").flatten(1)).view(len(sent), 4, -1)
        received = Sums(batch, "neighbours")(self.clip(aims + sent[:, None]).flatten(0, 1))
        return self.clip(Sums(batch, "points")(own).addcmul(received, self.weights["kernel"].repeat(2)))

    def __call__(self, batch: Tensors) -> tuple[Tensor, Tensor, Tensor]:
        """Each position's value and volatility, and the logits of all their moves."""
        weights, scale, starts = self.weights, self.numbers["pool_scale"], batch["mixed_pools.starts"]
        cells = self.clip(Sums(batch, "cells")((self.lines(batch, "line") + weights["blank"]).flatten(1)))
        pool = Sums(batch, "pools")(cells) - batch["point_counts"] * self.clip(4 * weights["blank"]).repeat(2)
        mixed = self.convolve(batch)
        largest = functional.embedding_bag(batch["mixed_pools.rows"], mixed, starts, mode="max")
        mixed_pool = torch.cat([Sums(batch, "mixed_pools")(mixed) * scale, largest], dim=1)
        hidden = pool * scale @ weights["layer_1"] + mixed_pool @ weights["mixed_layer_1"]
        hidden = torch.relu(hidden + batch["position_biases"] @ weights["position_biases"])
        last = torch.relu(hidden @ weights["layer_2"] + weights["layer_2_bias"])

        logits = Sums(batch, "move_biases")(weights["move_biases"][:, None]).flatten()
        for head, channels in (
            ("policy", Sums(batch, "move_cells")(cells)),
            ("mixed_policy", Sums(batch, "move_points")(mixed)),
        ):
            wanted = Sums(batch, "move_positions")(hidden @ weights[head] + weights[f"{head}_bias"])
            logits = logits + (wanted * channels).sum(1)
        return last @ weights["value"], last @ weights["volatility"] + weights["volatility_bias"], logits

    def loss(self, batch: Tensors) -> Tensor:
        value, volatility, logits = self(batch)
        listed = batch["is_move"] > 0
        padded = torch.full_like(batch["is_move"], -1e4).masked_scatter(listed, logits)
        move_loss = functional.cross_entropy(padded, batch["best"].long(), reduction="sum") / len(value)
        value_loss = functional.binary_cross_entropy_with_logits(value, batch["win_rates"])
        # The likelihood of the value's error, under a Laplace distribution whose scale the volatility gives.
        error = (value.detach().clamp(-SURE, SURE) - batch["win_rates"].logit().clamp(-SURE, SURE)).abs()
        volatility_loss = ((error + LEAST_ERROR) / USUAL_ERROR * torch.exp(-volatility) + volatility).mean()
        return VALUE_WEIGHT * value_loss + move_loss + VOLATILITY_WEIGHT * volatility_loss


def requests() -> Iterator[Tensors]:
    while length := int.from_bytes(sys.stdin.buffer.read(8), "little"):
        yield {name: value.to(DEVICE) for name, value in load(sys.stdin.buffer.read(length)).items()}


def answer(tensors: Tensors) -> None:
    message = save({name: value.detach().cpu().contiguous() for name, value in tensors.items()})
    sys.stdout.buffer.write(len(message).to_bytes(8, "little") + message)
    sys.stdout.buffer.flush()


def main() -> None:
    # Unused weights decay into the subnormal numbers, which are slow.
    torch.set_flush_denormal(True)
    incoming = requests()
    network = Network(next(incoming))
    decay, limit = network.numbers["decay"], network.numbers["kernel_limit"]
    groups = [
        {"params": [weight], "weight_decay": decay if name.endswith("patterns") else decay / 50}
        for name, weight in network.weights.items()
    ]
    optimizer = torch.optim.Adam(groups, betas=(0.9, 0.998), eps=1e-6, fused=True)
    for request in incoming:
        if "rate" in request:
            for group in optimizer.param_groups:
                group["lr"] = request["rate"].item()
            optimizer.zero_grad()
            network.loss(request).backward()
            optimizer.step()
            network.weights["kernel"].detach().clamp_(-limit, limit)
        elif "best" in request:
            values, _, logits = network(request)
            answer({"values": values, "logits": logits})
        else:
            answer(network.weights)


main()
