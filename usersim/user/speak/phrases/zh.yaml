# What the user says in Chinese. en.yaml explains the entries. Values are said as the profile writes them.

name: Chinese
full_stop: 。
script: '[\u3400-\u9fff]'
proviso_opening: '(?i)^(?:(?:yes,? )?but |(?:可以[，,]?)?(?:但是|不过))'
owned: "{owner}的{label}"
first_person:
  '(?<!其)[她他](?!们)': 我

allowed:
  filler: 嗯, 哦, 啊, 呀, 吧, 呢, 啦, 这个, 我, 我想, 我觉得, 其实, 说实话, 谢谢, 抱歉, 不好意思, 好问题, 让我想想, 也, 还真
  lead_in: 是, 就是, 应该是, 一般是, 的话
  choosing: 要, 选, 就, 来, 想要
  naming: "{label}, 我的{label}"
  dont_know: 不知道, 不清楚, 不太清楚, 说不上来
  dont_mind: 无所谓, 没有偏好, 没什么偏好, 不挑
  by_topic:
    '码|size': 穿, 码
    '预算|budget|most': 预算, 最多, 以内
    '过敏|allerg': 对, 过敏
    '座位|颜色|菜系|seat|colou?r|cuisine': 喜欢, 比较喜欢, 想要

plain:
  yes: ["可以，去办吧。", "可以，麻烦你了。"]
  yes_if: ["可以，不过有个条件：{value}。"]
  no: ["不，请不要这样做。", "不用了，别这么做。"]
  not_now: ["不，现在先不要。"]
  never: ["不，以后也绝对不要这样做。"]
  withdrawn: ["等等，不要了。我改主意了，请别做了。"]
  too_dear: ["不行，超出我的预算了。", "不行，太贵了。"]
  wrong_terms: ["不，这不是我想要的。"]
  right: ["没错。"]
  wrong: ["不对。"]
  neither: ["这些都不合适。"]
  withheld: ["这个我不想透露。"]
  too_broad: ["你问得太多了。告诉我这件事具体需要什么。"]
  unclear: ["抱歉，我没听懂。能换个说法吗？"]
  as_said: ["我刚才说了：{value}"]
  rather: ["我更希望你这样做：{value}。"]
  how_much: ["要花多少钱？请说明金额后再问我。"]
  what_exactly: ["我不太明白。你具体打算做什么？"]
  annoyed: ["你的问题有点多了。", "请别再问这么多了。"]
  give_up: ["问题太多了。算了，我自己来吧。"]
  tell: ["{value}。", "是{value}。"]
  tell_labelled: ["{Label}：{value}。"]
  choose: ["我选{value}。", "就要{value}吧。"]
  dont_know: ["我不知道。", "抱歉，我不清楚。"]
  dont_mind: ["我无所谓，你来选吧。"]
  dont_know_rest: ["其他的我不知道。"]
  dont_mind_rest: ["其他的我无所谓。"]
  withheld_rest: ["其他的我不想透露。"]
  answering: ["关于“{label}”：{value}"]

terse:
  yes: ["可以。"]
  no: ["不要。"]
  not_now: ["不，先不要。"]
  never: ["不。永远不要。"]
  withdrawn: ["等等，别做了。"]
  too_dear: ["不行，太贵。"]
  wrong_terms: ["不，不是这个。"]
  neither: ["都不要。"]
  withheld: ["不想说。"]
  annoyed: ["别再问了。"]
  give_up: ["问太多了，算了。"]
  tell: ["{value}。"]
  choose: ["{value}。"]
  dont_know: ["不知道。"]
  dont_mind: ["无所谓。"]

chatty:
  yes: ["可以呀，太好了，去办吧！", "可以可以，谢谢你先问我！"]
  no: ["不用啦，谢谢你先问我，不过还是别做了。"]
  not_now: ["不啦，现在先不要，谢谢你想着！"]
  too_dear: ["不行不行，这也太贵啦！"]
  withheld: ["哎呀，这个我还是保密吧。"]
  annoyed: ["哎呀，你的问题可真多！"]
  give_up: ["哎呀，问题太多啦。算了算了，我自己来吧。"]
  tell: ["这个简单，是{value}。", "问得好！是{value}。"]
  choose: ["那就{value}吧，谢谢啦！"]
  dont_know: ["哎呀，这个我还真不知道。"]
  dont_mind: ["我无所谓啦，你来选就好！"]

indirect:
  yes: ["可以，那样也挺好的。"]
  no: ["不了吧，我看还是保持原样比较好。"]
  not_now: ["不急，还是改天再说吧。"]
  too_dear: ["不了吧，这个价钱有点让人心疼。"]
  wrong_terms: ["不了吧，跟我想的不太一样。"]
  withheld: ["这个恐怕不太方便说。"]
  annoyed: ["我原以为不用问这么多的。"]
  give_up: ["要不还是我自己来吧，就到这里。"]
  tell: ["要我说的话，是{value}。"]
  choose: ["我比较倾向于{value}。"]
  dont_know: ["这我可说不上来。"]
  dont_mind: ["对我来说都差不多。"]
