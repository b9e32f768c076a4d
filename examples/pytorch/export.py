"""Saves a torch.nn.MultiheadAttention, with one input and its output, for run.mjs."""

from pathlib import Path

import torch
from safetensors.torch import save_file

torch.manual_seed(0)
layer = torch.nn.MultiheadAttention(embed_dim=16, num_heads=4, batch_first=True)
x = torch.randn(1, 5, 16)
with torch.no_grad():
    output, _ = layer(x, x, x)

folder = Path(__file__).parent
save_file(layer.state_dict(), folder / "attention.safetensors")
save_file({"x": x, "output": output.contiguous()}, folder / "sample.safetensors")
