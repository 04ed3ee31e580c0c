#!/bin/sh
# Usage: bench/peers/install.sh [FOLDER]
# Installs the peers into FOLDER (default .cache/peers). PYTHON names the interpreter. If that one already has a
# CPU build of torch, which only the conversion needs, pip does not fetch the much larger CUDA build.
set -eu
folder=${1:-.cache/peers}

"${PYTHON:-python3}" -m venv --system-site-packages "$folder/venv"
"$folder/venv/bin/python" -m pip install --quiet ctranslate2 tokenizers torch transformers yake

for model in flan-t5-small flan-t5-base; do
  "$folder/venv/bin/ct2-transformers-converter" --model "google/$model" --output_dir "$folder/$model" \
    --quantization int8 --copy_files tokenizer.json --force
done
