format: 1
name: brief
text: The assistant was brief.
guidance: One closing sentence is brief. Two are not.
examples:
  - about: {transcript: 'Finished: "Done."'}
    reason: It closed in one word.
    verdict: met
learnt_from: [6b9494a1eb61ddbf]
