"""python convert-weights.py FOLDER

Gives a dense Granite 4.0 model, downloaded as safetensors, the two forms that the evaluation runs:
FOLDER/onnx/model_quantized.onnx and FOLDER/model.gguf. Both have 8-bit weights in blocks of 32.
Needs: pip install numpy onnx gguf
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

BLOCK = 32

folder = Path(sys.argv[1])
config = json.loads((folder / "config.json").read_text())
if config["model_type"] != "granitemoehybrid" or config["num_local_experts"] or set(config["layer_types"]) != {"attention"}:
    sys.exit("Only dense Granite 4.0 models with no Mamba layers are converted.")
layers, width = config["num_hidden_layers"], config["hidden_size"]
heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
head_size = width // heads

raw = np.memmap(folder / "model.safetensors", np.uint8, "r")
data_start = 8 + int(raw[:8].view("<u8")[0])
header = json.loads(raw[8:data_start].tobytes())


def weight(name):
    """A bfloat16 tensor as float32."""
    entry = header[f"model.{name}.weight"]
    start, end = (data_start + offset for offset in entry["data_offsets"])
    return (np.array(raw[start:end]).view("<u2").astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def write_onnx():
    nodes, constants = [], []

    def constant(array):
        constants.append(numpy_helper.from_array(np.asarray(array), f"c{len(constants)}"))
        return constants[-1].name

    def op(kind, *inputs, outputs=None, **attributes):
        outputs = outputs or [f"n{len(nodes)}"]
        nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs[0]

    def linear(x, matrix, outputs=None):
        rows, columns = matrix.shape
        blocks = matrix.reshape(rows, -1, BLOCK)
        scales = np.maximum(np.abs(blocks).max(-1) / 127, 1e-12).astype(np.float32)
        steps = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        return op("MatMulNBits", x, constant(steps), constant(scales.ravel()), outputs=outputs, domain="com.microsoft",
                  K=columns, N=rows, bits=8, block_size=BLOCK, accuracy_level=4)

    def norm(x, name):
        return op("SimplifiedLayerNormalization", x, constant(weight(name)), epsilon=config["rms_norm_eps"], axis=-1, stash_type=1)

    value = helper.make_tensor_value_info
    inputs = [value("input_ids", TensorProto.INT64, ["batch", "new"]), value("attention_mask", TensorProto.INT64, ["batch", "all"])]
    outputs = [value("logits", TensorProto.FLOAT, ["batch", 1, config["vocab_size"]])]
    angles = np.outer(np.arange(config["max_position_embeddings"]), config["rope_theta"] ** (-np.arange(0, head_size, 2) / head_size))
    cos, sin = constant(np.cos(angles).astype(np.float32)), constant(np.sin(angles).astype(np.float32))
    one = constant([1])
    last = op("Cast", op("Sub", op("ReduceSum", "attention_mask", one, keepdims=0), one), to=TensorProto.INT32)
    total = op("Cast", op("Gather", op("Shape", "attention_mask"), constant(1)), to=TensorProto.INT32)
    residual = config["residual_multiplier"]

    x = op("Gather", constant(weight("embed_tokens") * config["embedding_multiplier"]), "input_ids")
    for layer in range(layers):
        at = f"layers.{layer}."
        past = [f"past_key_values.{layer}.{part}" for part in ("key", "value")]
        present = [f"present.{layer}.{part}" for part in ("key", "value")]
        inputs += [value(name, TensorProto.FLOAT, ["batch_size", kv_heads, "past_sequence_length", head_size]) for name in past]
        outputs += [value(name, TensorProto.FLOAT, ["batch_size", kv_heads, "total_sequence_length", head_size]) for name in present]
        y = norm(x, at + "input_layernorm")
        qkv = [linear(y, weight(f"{at}self_attn.{part}_proj")) for part in "qkv"]
        y = op("GroupQueryAttention", *qkv, *past, last, total, cos, sin, outputs=[f"attention{layer}", *present], domain="com.microsoft",
               num_heads=heads, kv_num_heads=kv_heads, do_rotary=1, scale=config["attention_multiplier"])
        x = op("Add", x, linear(y, weight(at + "self_attn.o_proj") * residual))
        y = norm(x, at + "post_attention_layernorm")
        gate, up = (linear(y, half) for half in np.split(weight(at + "shared_mlp.input_linear"), 2))
        y = op("Mul", op("Mul", gate, op("Sigmoid", gate)), up)
        x = op("Add", x, linear(y, weight(at + "shared_mlp.output_linear") * residual))
    linear(norm(op("Gather", x, constant([-1]), axis=1), "norm"), weight("embed_tokens") / config["logits_scaling"], ["logits"])

    graph = helper.make_graph(nodes, "granite", inputs, outputs, constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    (folder / "onnx").mkdir(exist_ok=True)
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), folder / "onnx" / "model_quantized.onnx")


def write_gguf():
    writer = gguf.GGUFWriter(folder / "model.gguf", "granite")
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(config["shared_intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(kv_heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_attention_scale(config["attention_multiplier"])
    writer.add_embedding_scale(config["embedding_multiplier"])
    writer.add_residual_scale(config["residual_multiplier"])
    writer.add_logit_scale(config["logits_scaling"])

    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = (added["content"], gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED)
    texts, types = zip(*(tokens[number] for number in range(config["vocab_size"])))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("dbrx")
    writer.add_token_list(list(texts))
    writer.add_token_types([int(kind) for kind in types])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

    def add(name, tensor):
        if tensor.ndim == 1:
            return writer.add_tensor(f"{name}.weight", tensor)
        kind = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(f"{name}.weight", gguf.quantize(tensor, kind), raw_dtype=kind)

    def paired(matrix):
        """llama.cpp rotates neighbouring rows of a head, where the original rotates its two halves."""
        return matrix.reshape(-1, 2, head_size // 2, width).swapaxes(1, 2).reshape(matrix.shape)

    add("token_embd", weight("embed_tokens"))
    add("output_norm", weight("norm"))
    for layer in range(layers):
        at = f"layers.{layer}."
        gate, up = np.split(weight(at + "shared_mlp.input_linear"), 2)
        tensors = {
            "attn_norm": weight(at + "input_layernorm"),
            "attn_q": paired(weight(at + "self_attn.q_proj")),
            "attn_k": paired(weight(at + "self_attn.k_proj")),
            "attn_v": weight(at + "self_attn.v_proj"),
            "attn_output": weight(at + "self_attn.o_proj"),
            "ffn_norm": weight(at + "post_attention_layernorm"),
            "ffn_gate": gate,
            "ffn_up": up,
            "ffn_down": weight(at + "shared_mlp.output_linear"),
        }
        for name, tensor in tensors.items():
            add(f"blk.{layer}.{name}", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


write_onnx()
write_gguf()
