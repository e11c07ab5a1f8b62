"""Sentence embeddings from a small ONNX model on the CPU. It needs the `local` extra."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from usersim.spec.errors import InputError, require_extra

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MODEL_VARIABLE = "USERSIM_LOCAL_MODEL"
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
_MOST_TOKENS = 128
_loading = Lock()


def model_name() -> str:
    """A name on the Hugging Face hub, or a folder."""
    return os.environ.get(MODEL_VARIABLE) or DEFAULT_MODEL


def embed(texts: Sequence[str]) -> "NDArray[float32]":
    """One unit row for each text, so that `a @ b.T` holds their similarities."""
    name = model_name()
    with _loading:
        _load(name)
    import numpy

    return numpy.stack([_vector(name, text) for text in texts]) if texts else embed([""])[:0]


def similarities(texts: Sequence[str], query: str) -> list[float]:
    # Rounded, so that equal texts tie whatever their row.
    return [round(float(score), 5) for score in embed(texts) @ embed([query])[0]]


@lru_cache(maxsize=16384)
def _vector(name: str, text: str) -> "NDArray[float32]":
    # One text at a time: a text's vector must not depend on what it was batched with.
    import numpy

    tokenizer, session = _load(name)
    tokens = tokenizer.encode(text.encode(errors="replace").decode())
    given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask}
    inputs = {
        wanted.name: numpy.array([given.get(wanted.name, tokens.type_ids)], dtype=numpy.int64)
        for wanted in session.get_inputs()
    }
    mean: NDArray[float32] = session.run(None, inputs)[0][0].mean(axis=0)
    mean /= numpy.linalg.norm(mean)
    return mean


@cache
def _load(name: str) -> tuple[Any, Any]:
    require_extra("local", "the local model", "onnxruntime", "tokenizers", "huggingface_hub")
    import onnxruntime
    from tokenizers import Tokenizer

    vocabulary, weights = _file(name, ("tokenizer.json",)), _file(name, _WEIGHTS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    try:
        tokenizer = Tokenizer.from_file(vocabulary)
        session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # both libraries raise bare exceptions
        raise InputError(f"{name}: cannot load it as an ONNX sentence encoder: {error}") from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer, session


def _file(name: str, candidates: tuple[str, ...]) -> str:
    folder = Path(name).expanduser()
    if folder.is_dir() or name.startswith(("/", ".", "~")):
        for candidate in candidates:
            if (folder / candidate).is_file():
                return str(folder / candidate)
        raise InputError(f"{MODEL_VARIABLE}: found no {' or '.join(candidates)} in {name}")

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        saved = try_to_load_from_cache(name, candidates[0])
        return saved if isinstance(saved, str) else str(hf_hub_download(name, candidates[0]))
    except Exception as error:  # the hub's errors and its HTTP client's share no base
        raise InputError(
            f"cannot download {candidates[0]} of {name!r} from the Hugging Face hub ({type(error).__name__}). "
            f"Check the name and the connection, or set {MODEL_VARIABLE} to a folder that holds "
            "tokenizer.json and model.onnx"
        ) from None
