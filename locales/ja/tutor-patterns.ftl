### The tutor explains fish, wings, unique rectangles and almost locked sets.

fish-lies-in-with-fin = { $bases }で{ $value }が入る場所は、フィン（{ $fins }）を除いて、すべて{ $covers }にあります。
fish-lies-in = { $crossing ->
    [row] { $bases }で{ $value }が入る場所は、すべて同じ{ $count }つの行（{ $covers }）にあります。
    [column] { $bases }で{ $value }が入る場所は、すべて同じ{ $count }つの列（{ $covers }）にあります。
   *[house] { $bases }で{ $value }が入る場所は、すべて同じ{ $count }つのユニット（{ $covers }）にあります。
}
fish-supply = { $count }つの{ $line ->
    [row] 行
    [column] 列
   *[house] ユニット
}にはそれぞれ{ $value }が必要なので、それで色付きの{ $crossing ->
    [row] 行
    [column] 列
   *[house] ユニット
}すべてに{ $value }が行き渡ります。
fish-supply-without-fin = フィンが{ $value }ではないとします。{ $count }つの{ $line ->
    [row] 行
    [column] 列
   *[house] ユニット
}にはそれぞれ{ $value }が必要なので、それで色付きの{ $crossing ->
    [row] 行
    [column] 列
   *[house] ユニット
}すべてに{ $value }が行き渡ります。
fish-no-other = { $crossing ->
    [row] それらの行のほかのマスに、{ $value }は入りません。
    [column] それらの列のほかのマスに、{ $value }は入りません。
   *[house] それらのユニットのほかのマスに、{ $value }は入りません。
}
fish-sees-fin = { $crossing ->
    [row] そうでなければ、{ $value }はフィンに入ります。それらの行のほかのマスでフィン全体が見えるものには、どちらにしても入りません。
    [column] そうでなければ、{ $value }はフィンに入ります。それらの列のほかのマスでフィン全体が見えるものには、どちらにしても入りません。
   *[house] そうでなければ、{ $value }はフィンに入ります。それらのユニットのほかのマスでフィン全体が見えるものには、どちらにしても入りません。
}

turbot-group = グループ（{ $cells }）
turbot-links = { $first }では、{ $value }は{ $far }か{ $near }に入ります。{ $second }では、{ $other_near }か{ $other_far }に入ります。
turbot-follow = { $value }が{ $far }に入らなければ、{ $near }に入ります。すると{ $other_near }には入らないので、{ $other_far }に入ります。
turbot-ends = 遠い端の少なくとも一方に{ $value }が入るので、両方が見えるマスには入りません。

wing-pincer = { $cell }（{ $values }）
wing-pivot = ピボットの{ $pivot }は{ $values }です。そこから2つのピンサー、{ $first }と{ $second }が見えます。
wing-case = { $pivot }が{ $shared }なら、{ $cell }は{ $value }に決まります。
wing-pivot-itself = どちらでもなければ、{ $pivot }自身が{ $value }です。
wing-one-of-three = どの場合も3マスのどれかが{ $value }なので、3つとも見えるマスには入りません。
wing-one-of-two = どちらの場合もピンサーの一方が{ $value }なので、両方が見えるマスには入りません。

w-wing-pair = { $first }と{ $second }は、どちらも{ $linked }か{ $value }です。両方とも{ $linked }になれるでしょうか？
w-wing-link = なれません。{ $house }で{ $linked }が入る場所は2つだけで、{ $first }が{ $one }を、{ $second }が{ $other }を除外してしまいます。
w-wing-one-of-pair = 2マスの少なくとも一方は{ $value }なので、両方が見えるマスには入りません。

remote-pair-run = { $cells }はどれも候補が{ $values }だけで、順に次のマスが見えます。
remote-pair-colours = 連なりの隣どうしは異なるので、一方の色はすべて{ $one }、もう一方はすべて{ $other }です。
remote-pair-ends = 両端の{ $cells }は色が違います。両端が見えるマスからは、両方の数字が見えます。

rectangle-deadly = { $cells }に{ $values }しか入らないと、2つを入れ替えて別の解ができてしまいます。このパズルの解は1つだけです。
rectangle-way-out = 逃げ道は、{ $exits }に{ $values }が入ることだけです。
rectangle-one-of-them = そのどれかが{ $value }なので、すべてが見えるマスには入りません。
rectangle-as-one-cell = 逃げ道は、{ $exits }に{ $values }が入ることだけです。この2マスを、その候補だけを持つ1マスと考えます。
rectangle-subset = { $cells }と合わせると、{ $house }で{ $values }しか入らないマスが{ $count }個になり、これらの数字を使い切ります。
rectangle-locked = 逃げ道は{ $exits }にしかなく、{ $house }で{ $value }が入る場所もほかにありません。
rectangle-shut = 2マスの一方は{ $value }です。もう一方が{ $other }だと、逃げ道がふさがります。
rectangle-corners = { $houses }では長方形の外に{ $value }の場所がないので、対角の2つの角に入ります。
rectangle-diagonal = { $cells }に入ると、残りの2つの角はどちらも{ $other }になり、まさにありえない形になります。
rectangle-confined = { $houses }では、長方形の外に{ $value }の場所がありません。
rectangle-hidden = { $corner }が{ $other }だと、両隣の角は{ $value }、{ $opposite }は{ $other }になり、まさにありえない形になります。

bug-two-each = 候補が3つの{ $cell }を除いて、どの空きマスも候補はちょうど2つです。
bug-second-solution = { $cell }に{ $value }がなければ、どの数字も、まだ入っていない各ユニットで場所がちょうど2つになります。すると、どんな解からも、全マスでもう一方の候補を選ぶと別の解ができてしまいます。
bug-one-solution = このパズルの解は1つだけで、それを可能にするのはこの余分な候補だけです。

sue-de-coq-crossing = { $line }と{ $block }が交わる部分で、{ $cells }には{ $values }しか入りません。
sue-de-coq-arm = { $house }で、{ $cells }には{ $values }しか入らず、{ $shared }のうち少なくとも{ $count }個を使います。
sue-de-coq-none-spare = すると、交わる部分の{ $count }マスに残る数字は最大で{ $count }個です。余りはないので、すべて使われます。
sue-de-coq-gives = これらのマスで、{ $line }には{ $line_values }が、{ $block }には{ $box_values }が入ります。

als-first = { COUNT($cells) ->
    [1] 1つ目のALSは{ $cells }の1マスで、候補は{ $values }です。そのうち1つだけを使わず、残りを使います。
   *[other] 1つ目のALSは{ $cells }の{ $count }マスで、候補は{ $values }です。そのうち1つだけを使わず、残りをすべて使います。
}
als-second = { COUNT($cells) ->
    [1] 2つ目は{ $cells }の1マスで、候補は{ $values }です。こちらも、使わないのは1つだけです。
   *[other] 2つ目は{ $cells }の{ $count }マスで、候補は{ $values }です。こちらも、使わないのは1つだけです。
}
als-two-links = { $values }のどちらも、一方の組での場所ともう一方での場所がすべて互いに見えるので、両方の組で同時には使えません。一方の組は2つのうち片方を、もう一方の組は残る片方を使いません。
als-both-used = すると、その2つはどちらかの組で必ず使われ、各組はほかの数字をすべて使います。ある数字のそうした場所がすべて見えるマスに、その数字は入りません。
als-link = 一方の組の{ $value }の場所と、もう一方の{ $value }の場所はすべて互いに見えるので、少なくとも一方の組は{ $value }を使いません。
als-shared = { COUNT($values) ->
    [1] その組は、{ $values }を含む残りの数字をすべて使います。両方の組の{ $values }の場所がすべて見えるマスには入りません。
   *[other] その組は、{ $values }を含む残りの数字をすべて使います。そのうちのある数字について、両方の組での場所がすべて見えるマスに、その数字は入りません。
}

petals-hub-cell = { $blossom ->
    [yes] 茎の{ $cell }は、必ず{ $links }です。
   *[no] ピボットの{ $cell }は、必ず{ $links }です。
}
petals-hub-set = { $blossom ->
    [yes] 茎の{ $cells }は、候補が{ $values }のALSです。使わないのは1つだけなので、必ず{ $links }を使います。
   *[no] ピボットの{ $cells }は、候補が{ $values }のALSです。使わないのは1つだけなので、必ず{ $links }を使います。
}
petals-case = { $blossom ->
    [yes] { $value }を使うなら、花びらの{ $cells }は{ $value }を失い、{ $values }だけが残ります。
   *[no] { $value }を使うなら、ピンサーの{ $cells }は{ $value }を失い、{ $values }だけが残ります。
}
petals-some-petal = { COUNT($values) ->
    [1] どの場合も、どれかの花びらが{ $values }を使います。花びらの{ $values }の場所がすべて見えるマスには入りません。
   *[other] どの場合も、どれかの花びらが{ $values }を使います。そのうちのある数字について、花びらでの場所がすべて見えるマスに、その数字は入りません。
}
petals-some-pincer = { COUNT($values) ->
    [1] どの場合も、どちらかのピンサーが{ $values }を使います。ピンサーの{ $values }の場所がすべて見えるマスには入りません。
   *[other] どの場合も、どちらかのピンサーが{ $values }を使います。そのうちのある数字について、ピンサーでの場所がすべて見えるマスに、その数字は入りません。
}
