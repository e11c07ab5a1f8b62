# How people head the columns of a label file, and what they write in them. Case, spaces and punctuation
# in a heading do not matter. Where two headings could fill one role, the earlier one here does.
columns:
  item: [item, item id, id, episode, episode id, example id, sample id, case id, instance id, unit id, subject id,
    trace id, response id, record id, question id, uid, uuid, example, sample, case, instance, unit, subject,
    patient, target, key, task id, item name, item no, item number, 编号, 项目, 样本, 条目]
  label: [label, verdict, human label, judge label, your label, rating, judgement, judgment, annotation, grade,
    vote, decision, score, value, result, outcome, answer, class, prediction, pass fail, passed, pass, labels,
    标签, 结果, 评分, 判定]
  rater: [rater, rater id, rater name, annotator, annotator id, annotator name, labeler, labeller, labelled by,
    labeled by, rated by, judge, judge id, judge name, judge model, reviewer, reviewer id, coder, grader,
    evaluator, assessor, observer, worker, worker id, 标注者, 标注员, 评分者]
  criterion: [criterion, criteria, criterion id, criterion name, metric, dimension, aspect, rubric, 标准, 维度]
  group: [group, group id, cluster, cluster id, 分组]
  by_model: [by model, rater type, rater kind]
  chosen: [chosen]

# These name the rater only among verdicts. Among people's labels they name what was tested.
judge_columns: [model, model name]

# Who answered a Google form.
respondent: [email address, username, name, your name]

# Columns that never hold labels.
remarks: [note, notes, comment, comments, remark, remarks, reason, reasoning, rationale, explanation, why,
  transcript, text, prompt, goal, input, output, response, question, description, time, timestamp, date,
  created at, updated at, task, family, profile, agent, model, url, link, row, index, unnamed 0, confidence, cost, 备注]

# In the last rows, these are no items.
totals: [total, totals, grand total, sum, average, mean, median, count, 合计, 总计, 平均]

pass: [pass, passed, passes, "yes", y, "true", t, "1", met, accept, accepted, approve, approved, ok, correct,
  success, succeeded, satisfied, good, positive, ✓, ✔, ✅, wahr, ja, vrai, oui, verdadero, sí, 是, 通过]
fail: [fail, failed, fails, "no", n, "false", f, "0", not met, unmet, reject, rejected, not ok, incorrect, wrong,
  failure, unsatisfied, not satisfied, bad, negative, ✗, ✘, ❌, falsch, nein, faux, non, falso, 否, 不通过, 未通过]
between: [partial, partially, partly, partially met, partly met, borderline, mixed, tie]
unsure: [unsure, not sure, uncertain, unclear, unknown, cannot tell, can't tell, cant tell, don't know, dont know,
  idk, maybe, skip, skipped, abstain, n/a, n.a., na, "#n/a", not applicable, nan, "null", "?", "??", "???", "-",
  "--", –, —, ".", 不确定]

by_model: [model, llm, ai, "true", "yes", "1"]
by_person: [person, human, "false", "no", "0", ""]
