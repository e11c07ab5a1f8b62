# What a chat agent is given unless --grid or --tools says otherwise. The first pattern found in the model's
# name holds. Any other model gets a 1000x1000 grid and answers in text.
# Qwen: github.com/QwenLM/Qwen3-VL/issues/1485. UI-TARS: github.com/bytedance/UI-TARS/issues/157.
# Kimi: github.com/MoonshotAI/Kimi-VL/issues/56.
- {name: 'doubao|seed', grid: 1000x1000}
- {name: 'ui-?tars-?1[._-]5', grid: image}
- {name: 'ui-?tars', grid: 1000x1000}
- {name: '(ui-?venus|gui-?owl).*1[._-]5(?!\d*b)|ui-?venus-?2', grid: 1000x1000}
- {name: 'ui-?venus|gui-?owl', grid: image}
- {name: 'qwen-?2[._-]?5-?vl', grid: image}
- {name: 'qwen|autoglm', grid: 1000x1000}
- {name: 'kimi', grid: fraction}
- {name: 'claude', grid: image, tools: true}
- {name: 'gpt-?[4-9]|(^|/)o[34]\b', grid: image, tools: true}
- {name: 'gemini', grid: 1000x1000, tools: true}
