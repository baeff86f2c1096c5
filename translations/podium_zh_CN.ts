<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>podium::Tr</name>
    <message>
        <source>the file is larger than %1 MB, which is the limit</source>
        <translation>文件超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>无法打开文件：%1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>expected a JSON object, which starts with {</source>
        <translation>应为以 { 开头的 JSON 对象</translation>
    </message>
    <message>
        <source>%1 is too large: numbers go up to %2</source>
        <translation>%1 太大：数值最大为 %2</translation>
    </message>
    <message>
        <source>%1 has more than six decimal places; round it</source>
        <translation>%1 超过六位小数；请四舍五入</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message numerus="yes">
        <source>%1 is one meeting too many for %n leg(s)</source>
        <translation>
            <numerusform>%1 超出了 %n 个循环应有的交手次数</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” and “%2” may be the same entrant</source>
        <translation>“%1”和“%2”可能是同一参赛者</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 对阵 %2</translation>
    </message>
    <message>
        <source>P–P</source>
        <comment>postponed, in a narrow cell</comment>
        <translation>延期</translation>
    </message>
    <message>
        <source>%1 already has the ID %2</source>
        <translation>%1 已使用编号 %2</translation>
    </message>
    <message>
        <source>there is already an entrant called %1</source>
        <translation>已有名为 %1 的参赛者</translation>
    </message>
    <message>
        <source>they have different marks in %1; clear one first</source>
        <translation>两者的 %1 成绩不同；请先清除其中一个</translation>
    </message>
    <message>
        <source>they have played each other, so they are not one entrant</source>
        <translation>两者曾经交手，因此不是同一参赛者</translation>
    </message>
    <message>
        <source>there is no entrant called %1</source>
        <translation>没有名为 %1 的参赛者</translation>
    </message>
    <message>
        <source>several entrants are called %1; give the ID instead</source>
        <translation>有多个参赛者名为 %1；请改用编号</translation>
    </message>
    <message>
        <source>%1 is in the list twice</source>
        <translation>%1 在名单中出现了两次</translation>
    </message>
    <message>
        <source>a competition can have at most %1 entrants</source>
        <translation>一项赛事最多只能有 %1 个参赛者</translation>
    </message>
    <message>
        <source>an entrant needs a name</source>
        <translation>参赛者必须有名称</translation>
    </message>
    <message>
        <source>choose two different entrants</source>
        <translation>请选择两个不同的参赛者</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more result(s) not listed)</source>
        <translation>
            <numerusform>%1（另有 %n 条结果未列出）</numerusform>
        </translation>
    </message>
    <message>
        <source>a subject needs a name</source>
        <translation>科目必须有名称</translation>
    </message>
    <message>
        <source>there is already a subject called %1</source>
        <translation>已有名为 %1 的科目</translation>
    </message>
    <message>
        <source>a weight must be from 0 to %1</source>
        <translation>权重必须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>%1 is more than the maximum for %2, which is %3</source>
        <translation>%1 超过了 %2 的满分 %3</translation>
    </message>
    <message>
        <source>a mark sheet can have at most %1 subjects</source>
        <translation>一份成绩表最多只能有 %1 个科目</translation>
    </message>
    <message>
        <source>the rules rank on %1; change them first</source>
        <translation>规则按 %1 排名；请先修改规则</translation>
    </message>
    <message>
        <source>%1 is not a round; type a number such as 3</source>
        <translation>%1 不是轮次；请输入数字，如 3</translation>
    </message>
    <message>
        <source>%1 is not a date; type it as 2026-09-27</source>
        <translation>%1 不是日期；请按 2026-09-27 的格式输入</translation>
    </message>
    <message>
        <source>a match needs two sides; remove the match instead</source>
        <translation>比赛必须有对阵双方；如不需要，请删除这场比赛</translation>
    </message>
    <message>
        <source>%1 cannot meet itself</source>
        <translation>%1 不能与自己交手</translation>
    </message>
    <message>
        <source>the ID %1 belongs to %2 here, but to %3 in the file</source>
        <translation>编号 %1 在本赛事中属于 %2，在文件中却属于 %3</translation>
    </message>
    <message>
        <source>several entrants are called %1; the file needs their IDs</source>
        <translation>有多个参赛者名为 %1；文件中需要注明编号</translation>
    </message>
    <message>
        <source>two entrants in the file both fit %1; give the entrants IDs</source>
        <translation>文件中有两个参赛者都与 %1 相符；请为参赛者添加编号</translation>
    </message>
    <message>
        <source>only one side has a score; give both or neither</source>
        <translation>只有一方有得分；请双方都填或都不填</translation>
    </message>
    <message>
        <source>both sides are marked as the winner</source>
        <translation>双方都被标为胜者</translation>
    </message>
    <message>
        <source>there is no winner, and there must be one; mark the winner with V, as in V4-4</source>
        <translation>必须分出胜负，但没有胜者；请用 V 标出胜者，如 V4-4</translation>
    </message>
    <message>
        <source>the winner has the lower score</source>
        <translation>胜者的得分反而较低</translation>
    </message>
    <message>
        <source>format the column as text and type the score again</source>
        <translation>请将该列设为文本格式，再重新输入比分</translation>
    </message>
    <message>
        <source>%1 is a date, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 是日期，很可能是电子表格把比分自动转换了；%2</translation>
    </message>
    <message>
        <source>%1 is a time, which a spreadsheet probably made out of the score; %2</source>
        <translation>%1 是时间，很可能是电子表格把比分自动转换了；%2</translation>
    </message>
    <message>
        <source>%1 is negative, and a score cannot be</source>
        <translation>%1 是负数，而得分不能为负</translation>
    </message>
    <message>
        <source>%1 is not a score</source>
        <translation>%1 不是有效的得分</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands; write it without the comma</source>
        <translation>%1 既可能是小数，也可能带千位分隔符；请不要使用逗号</translation>
    </message>
    <message>
        <source>%1 is too large: scores go up to %2</source>
        <translation>%1 太大：得分最大为 %2</translation>
    </message>
    <message>
        <source>%1 is not a result; write it as 2-1</source>
        <translation>%1 不是有效的赛果；请写成 2-1 的形式</translation>
    </message>
    <message>
        <source>postponed</source>
        <translation>延期</translation>
    </message>
    <message>
        <source>void</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>double forfeit</source>
        <translation>双方弃权</translation>
    </message>
    <message>
        <source>%1 w/o</source>
        <translation>%1 弃权</translation>
    </message>
    <message>
        <source>w/o home</source>
        <translation>客队弃权</translation>
    </message>
    <message>
        <source>w/o away</source>
        <translation>主队弃权</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是%2</translation>
    </message>
    <message>
        <source>unknown key %1; the keys here are %2</source>
        <translation>未知的键 %1；此处可用的键有 %2</translation>
    </message>
    <message>
        <source>an object with the keys %1</source>
        <translation>包含键 %1 的对象</translation>
    </message>
    <message>
        <source>a list of at most %1 entries</source>
        <translation>不超过 %1 项的列表</translation>
    </message>
    <message>
        <source>some text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with at most six decimal places</source>
        <translation>介于 %1 和 %2 之间、最多六位小数的数字</translation>
    </message>
    <message>
        <source>a number with at most three decimal places</source>
        <translation>最多三位小数的数字</translation>
    </message>
    <message>
        <source>a score with the winner first, such as &quot;3-0&quot;</source>
        <translation>胜方在前的比分，如 &quot;3-0&quot;</translation>
    </message>
    <message>
        <source>%1 is not known in %2; choose from %3</source>
        <translation>%2 中的 %1 无法识别；请从 %3 中选择</translation>
    </message>
    <message>
        <source>%1 is for matches, but these rules are for marks</source>
        <translation>%1 适用于比赛，而此规则用于成绩表</translation>
    </message>
    <message>
        <source>%1 is for marks, but these rules are for matches</source>
        <translation>%1 适用于成绩表，而此规则用于比赛</translation>
    </message>
    <message>
        <source>name the column, as in {&quot;column&quot;: &quot;Physics&quot;}</source>
        <translation>请指明列名，如 {&quot;column&quot;: &quot;物理&quot;}</translation>
    </message>
    <message>
        <source>a list of other criteria, such as [&quot;points&quot;, &quot;difference&quot;]</source>
        <translation>由其他排名依据组成的列表，如 [&quot;points&quot;, &quot;difference&quot;]</translation>
    </message>
    <message>
        <source>the award %1 needs exactly one of %2</source>
        <translation>奖项 %1 必须有且只有 %2 中的一项</translation>
    </message>
    <message>
        <source>a share above 0 and at most 1, such as &quot;1/12&quot; or &quot;25%&quot;</source>
        <translation>大于 0 且不超过 1 的比例，如 &quot;1/12&quot; 或 &quot;25%&quot;</translation>
    </message>
    <message>
        <source>the zone %1 needs either top or bottom</source>
        <translation>名次区 %1 需要 top 或 bottom 二者之一</translation>
    </message>
    <message>
        <source>a win cannot be worth fewer points than a draw or a loss</source>
        <translation>胜场积分不能低于平局或负场积分</translation>
    </message>
    <message>
        <source>scores with the winner&apos;s and the loser&apos;s points, such as {&quot;3-2&quot;: [2, 1]}</source>
        <translation>比分及对应的胜负双方积分，如 {&quot;3-2&quot;: [2, 1]}</translation>
    </message>
    <message>
        <source>there is no preset called %1; choose from %2</source>
        <translation>没有名为 %1 的预设；请从 %2 中选择</translation>
    </message>
    <message>
        <source>the sport and the base must both be for matches or both for marks</source>
        <translation>项目（sport）和基础规则（base）必须同用于比赛，或同用于成绩表</translation>
    </message>
    <message>
        <source>a list of at least one criterion</source>
        <translation>至少含一项排名依据的列表</translation>
    </message>
    <message>
        <source>an award with a minimum needs a number as the first criterion</source>
        <translation>奖项设有最低分时，第一项排名依据必须是数值</translation>
    </message>
    <message>
        <source>the rules %1 are for marks, but these results are matches</source>
        <translation>规则 %1 用于成绩表，而这些数据是比赛结果</translation>
    </message>
    <message>
        <source>the rules %1 are for matches, but these results are marks</source>
        <translation>规则 %1 用于比赛，而这些数据是成绩</translation>
    </message>
    <message>
        <source>the number of weights in the rules is %1, but the number of mark columns is %2</source>
        <translation>规则中有 %1 个权重，但成绩有 %2 列</translation>
    </message>
    <message>
        <source>the rules rank on the column %1, but there is no such column</source>
        <translation>规则按 %1 列排名，但该列不存在</translation>
    </message>
    <message>
        <source>there is no subject called %1</source>
        <translation>没有名为 %1 的科目</translation>
    </message>
    <message>
        <source>%1 is not a ruling</source>
        <translation>%1 不是有效的裁定</translation>
    </message>
    <message>
        <source>%1 is not of the form %2</source>
        <translation>%1 不符合 %2 的格式</translation>
    </message>
    <message>
        <source>an adjustment can be at most %1 points</source>
        <translation>一次最多只能调整 %1 分</translation>
    </message>
    <message>
        <source>a decision needs two or more different entrants</source>
        <translation>裁定需要涉及两个或更多不同的参赛者</translation>
    </message>
    <message>
        <source>a quotation mark opens a cell here and is never closed</source>
        <translation>此处的单元格以引号开头，但引号没有闭合</translation>
    </message>
    <message>
        <source>a cell is longer than %1 bytes, which is the limit; is a quotation mark missing?</source>
        <translation>有单元格超过了 %1 字节的上限；是否漏了引号？</translation>
    </message>
    <message>
        <source>there are more than %1 columns, which is the limit</source>
        <translation>列数超过了 %1 列的上限</translation>
    </message>
    <message>
        <source>there are more than %1 rows, which is the limit</source>
        <translation>行数超过了 %1 行的上限</translation>
    </message>
    <message>
        <source>the encoding %1 is not known; try one of %2</source>
        <translation>无法识别编码 %1；请尝试以下之一：%2</translation>
    </message>
    <message>
        <source>this is not valid %1 text; save the file as UTF-8, or choose its encoding</source>
        <translation>这不是有效的 %1 文本；请将文件另存为 UTF-8，或指定其编码</translation>
    </message>
    <message>
        <source>this is not a text file or an XLSX workbook</source>
        <translation>这既不是文本文件，也不是 XLSX 工作簿</translation>
    </message>
    <message>
        <source>there is no column %1; give its number, or one of: %2</source>
        <translation>没有 %1 这一列；请给出列号，或以下之一：%2</translation>
    </message>
    <message>
        <source>a cross-table needs a column of names, and then one column for each of them</source>
        <translation>循环表需要一列名称，其后每个参赛者各占一列</translation>
    </message>
    <message>
        <source>there is nothing in it</source>
        <translation>其中没有任何内容</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark, because %2</source>
        <translation>%1 未计为成绩，因为%2</translation>
    </message>
    <message>
        <source>it holds years</source>
        <translation>其内容是年份</translation>
    </message>
    <message>
        <source>it is the sum of the others</source>
        <translation>它是其他各列之和</translation>
    </message>
    <message>
        <source>it is the average of the others</source>
        <translation>它是其他各列的平均值</translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation>它是行的序号</translation>
    </message>
    <message>
        <source>it holds IDs</source>
        <translation>其内容是编号</translation>
    </message>
    <message>
        <source>most of its cells are not numbers</source>
        <translation>其中大多数单元格不是数字</translation>
    </message>
    <message>
        <source>two tables stand side by side; put one below the other</source>
        <translation>有两个表格左右并排；请改为上下排列</translation>
    </message>
    <message>
        <source>there are no results or entrants below the header</source>
        <translation>表头下方没有结果或参赛者</translation>
    </message>
    <message numerus="yes">
        <source>%n entrant(s)</source>
        <translation>
            <numerusform>%n 个参赛者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 场比赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n 个科目</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已忽略：%1。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Match list</source>
        <translation>比赛列表</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>循环表</translation>
    </message>
    <message>
        <source>Mark sheet</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>One mark a row</source>
        <translation>每行一个成绩</translation>
    </message>
    <message>
        <source>List of entrants</source>
        <translation>参赛名单</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>竞赛题格式文本</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>名</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>School or club</source>
        <translation>学校或俱乐部</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>特邀</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>科目</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主队</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>客队</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>对阵双方</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Home score</source>
        <translation>主队得分</translation>
    </message>
    <message>
        <source>Away score</source>
        <translation>客队得分</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>加时</translation>
    </message>
    <message>
        <source>Home bonus</source>
        <translation>主队奖励分</translation>
    </message>
    <message>
        <source>Away bonus</source>
        <translation>客队奖励分</translation>
    </message>
    <message>
        <source>Home tries or rallies</source>
        <translation>主队达阵数或小分</translation>
    </message>
    <message>
        <source>Away tries or rallies</source>
        <translation>客队达阵数或小分</translation>
    </message>
    <message>
        <source>Rules and rulings</source>
        <translation>规则与裁定</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>this row has more cells than the header, ending in %1; a name or a number that holds the separator needs quotes</source>
        <translation>此行的单元格比表头多，末尾为 %1；含有分隔符的名称或数字需要加引号</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>there are too many problems to go on</source>
        <translation>问题太多，无法继续</translation>
    </message>
    <message>
        <source>the comma in %1 is read as separating thousands</source>
        <translation>%1 中的逗号已按千位分隔符读取</translation>
    </message>
    <message>
        <source>%1 is not out of %2, as the marks above it are</source>
        <translation>%1 的满分不是 %2，与上方的成绩不一致</translation>
    </message>
    <message>
        <source>%1 and others like it are rounded to six decimal places</source>
        <translation>%1 及类似数值已四舍五入到六位小数</translation>
    </message>
    <message>
        <source>%1 in %2; correct it, or write “absent” or nothing</source>
        <translation>%2 列中，%1；请更正，或填写“缺考”，或留空</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1 is a new subject</source>
        <translation>%1 是新科目</translation>
    </message>
    <message>
        <source>the file holds matches, but this competition is a mark sheet</source>
        <translation>文件中是比赛，而本赛事是成绩表</translation>
    </message>
    <message>
        <source>the file holds marks, but this competition is made of matches</source>
        <translation>文件中是成绩，而本赛事由比赛组成</translation>
    </message>
    <message>
        <source>the file&apos;s own adjustments, decisions and award overrides are not merged</source>
        <translation>文件自带的积分调整、名次裁定和指定奖项不会合并</translation>
    </message>
    <message numerus="yes">
        <source>%n new fixture(s)</source>
        <translation>
            <numerusform>新增 %n 场对阵</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>the file is damaged: %1 is missing or holds something that it cannot</source>
        <translation>文件已损坏：%1 缺失或含有无效内容</translation>
    </message>
    <message>
        <source>this is JSON, but not a Podium competition</source>
        <translation>这是 JSON 文件，但不是 Podium 赛事</translation>
    </message>
    <message>
        <source>the file was saved by a newer Podium (format version %1); update Podium to open it</source>
        <translation>此文件由更新版本的 Podium 保存（格式版本 %1）；请升级 Podium 后再打开</translation>
    </message>
    <message>
        <source>there are more than %1 marks, which is the limit</source>
        <translation>成绩数量超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>the first line must be the number of entrants, from 1 to %1</source>
        <translation>第一行必须是参赛者数量，范围为 1 到 %1</translation>
    </message>
    <message numerus="yes">
        <source>the first line says that %n row(s) follow, but the number found is %1</source>
        <translation>
            <numerusform>第一行表明其后有 %n 行，实际却有 %1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected %n number(s) on this line, but found %1</source>
        <translation>
            <numerusform>此行应有 %n 个数字，实际却有 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>entrant %1 has a score against itself; the diagonal must be 0</source>
        <translation>参赛者 %1 有与自己对阵的得分；对角线必须为 0</translation>
    </message>
    <message>
        <source>entrants %1 and %2 are level, and these rules allow no draw</source>
        <translation>参赛者 %1 和 %2 战平，而此规则不允许平局</translation>
    </message>
    <message>
        <source>Subject %1</source>
        <translation>科目 %1</translation>
    </message>
    <message>
        <source>the row %1 is not counted as an entrant</source>
        <translation>%1 这一行未计为参赛者</translation>
    </message>
    <message>
        <source>the cross-table has more rows than columns; it needs one column for each entrant</source>
        <translation>循环表的行数多于列数；每个参赛者都应有一列</translation>
    </message>
    <message>
        <source>the cross-table has more columns than rows; it needs one row for each entrant</source>
        <translation>循环表的列数多于行数；每个参赛者都应有一行</translation>
    </message>
    <message>
        <source>no column is headed %1; spell the headers as the rows</source>
        <translation>没有表头为 %1 的列；表头的写法应与各行名称一致</translation>
    </message>
    <message>
        <source>%1 v %2: %3</source>
        <translation>%1 对阵 %2：%3</translation>
    </message>
    <message>
        <source>each result is written on both sides of the diagonal, and is counted once</source>
        <translation>每个赛果在对角线两侧各写了一遍，只计一次</translation>
    </message>
    <message>
        <source>the two sides of the diagonal are read as two legs; if they repeat the same matches, clear one side</source>
        <translation>对角线两侧已按双循环读取；如果两侧是相同的比赛，请清除其中一侧</translation>
    </message>
    <message>
        <source>these two games do not agree with the opponent&apos;s cell</source>
        <translation>这两局的结果与对手的单元格不一致</translation>
    </message>
    <message>
        <source>this is one side&apos;s score, but the other cell is a whole result; write it as 2-1</source>
        <translation>这里是单方得分，而对应的单元格是完整比分；请写成 2-1 的形式</translation>
    </message>
    <message>
        <source>the other results are written on both sides of the diagonal, but these two differ; correct one, or write “Home \ Away” in the corner if there are two legs</source>
        <translation>其他赛果都在对角线两侧各写了一遍，但这两处不一致；请更正其一，如果是双循环，请在左上角写“Home \ Away”</translation>
    </message>
    <message>
        <source>the diagonal must be empty</source>
        <translation>对角线必须留空</translation>
    </message>
    <message>
        <source>this match has a score but is marked %1; clear one of the two</source>
        <translation>这场比赛有比分，却被标为 %1；请清除其中之一</translation>
    </message>
    <message>
        <source>%1 is not a small whole number</source>
        <translation>%1 不是较小的整数</translation>
    </message>
    <message>
        <source>the row %1 is not counted as a match</source>
        <translation>%1 这一行未计为比赛</translation>
    </message>
    <message>
        <source>cannot tell the two sides in %1; write it as “Home v Away”</source>
        <translation>无法从 %1 中分辨对阵双方；请写成“主队 v 客队”的形式</translation>
    </message>
    <message>
        <source>a match needs two sides, and one is missing</source>
        <translation>比赛必须有对阵双方，现缺少一方</translation>
    </message>
    <message>
        <source>this is taken to be a bye, and its score is not counted</source>
        <translation>此行视为轮空，比分不予计入</translation>
    </message>
    <message>
        <source>%1 is not a date like the others, and is left out</source>
        <translation>%1 与其他日期的格式不同，已忽略</translation>
    </message>
    <message>
        <source>there are more than %1 groups, which is the limit</source>
        <translation>小组数量超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no</source>
        <translation>%1 既不是“是”也不是“否”</translation>
    </message>
    <message>
        <source>%1 has the same ID as %2</source>
        <translation>%1 与 %2 的编号相同</translation>
    </message>
    <message>
        <source>the subject is missing</source>
        <translation>缺少科目</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same subject</source>
        <translation>%1 和 %2 可能是同一科目</translation>
    </message>
    <message>
        <source>%1 is listed again, and is taken to be one entrant</source>
        <translation>%1 重复出现，已视为同一参赛者</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; if these are two people, give them different IDs</source>
        <translation>%1 的 %3 已有成绩 %2；如果是两个人，请使用不同的编号</translation>
    </message>
    <message>
        <source>this row has marks but no name</source>
        <translation>此行有成绩，但没有姓名</translation>
    </message>
    <message>
        <source>this row is shorter than the header; the marks that it lacks are left unmarked</source>
        <translation>此行比表头短；缺少的成绩按未录入处理</translation>
    </message>
    <message>
        <source>there is no sheet %1; the sheets are: %2</source>
        <translation>没有工作表 %1；现有工作表：%2</translation>
    </message>
    <message>
        <source>this is a web page or XML; copy the table and paste it, or save it as CSV</source>
        <translation>这是网页或 XML；请复制表格后粘贴，或另存为 CSV</translation>
    </message>
    <message>
        <source>this is a PDF; copy the table and paste it, or ask for the spreadsheet</source>
        <translation>这是 PDF；请复制表格后粘贴，或索取电子表格原件</translation>
    </message>
    <message>
        <source>the workbook is damaged or incomplete; open it in a spreadsheet and save it again</source>
        <translation>工作簿已损坏或不完整；请用电子表格软件打开后重新保存</translation>
    </message>
    <message>
        <source>the sheet holds more than %1 MB of text, which is the limit</source>
        <translation>工作表中的文本超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>the workbook has no visible sheet</source>
        <translation>工作簿中没有可见的工作表</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1 MB, which is the limit; save the sheet as CSV</source>
        <translation>工作簿解压后超过了 %1 MB 的上限；请将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>%1 has no award, by the organiser&apos;s decision.</source>
        <translation>经主办方决定，%1 不获奖。</translation>
    </message>
    <message>
        <source>%1 has the award %2 by the organiser&apos;s decision.</source>
        <translation>经主办方决定，%1 获得%2。</translation>
    </message>
    <message>
        <source>The sum over those who count</source>
        <translation>计分成员的成绩之和</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>计分成员</translation>
    </message>
    <message>
        <source>Those who count for the team</source>
        <translation>成绩计入团体的成员</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团体</translation>
    </message>
    <message>
        <source>A school without a full team takes no place.</source>
        <translation>人数不足的学校不计名次。</translation>
    </message>
    <message>
        <source>%1 has no result</source>
        <translation>%1 尚无赛果</translation>
    </message>
    <message numerus="yes">
        <source>%n meeting(s) with no fixture or result</source>
        <translation>
            <numerusform>有 %n 场应赛的比赛既无赛程也无赛果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n mark(s) missing, starting with %2</source>
        <translation>
            <numerusform>%1：缺 %n 个成绩，首个为 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>level for first place: %1</source>
        <translation>并列第一：%1</translation>
    </message>
    <message>
        <source>level on the boundary of an award: %1</source>
        <translation>在获奖分界线上并列：%1</translation>
    </message>
    <message>
        <source>below the boundary of an award on entry order alone: %1</source>
        <translation>仅因录入顺序而落在获奖分界线之下：%1</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>第一名</translation>
    </message>
    <message>
        <source>Second place</source>
        <translation>第二名</translation>
    </message>
    <message>
        <source>Third place</source>
        <translation>第三名</translation>
    </message>
    <message>
        <source>Among the %1 who are level</source>
        <translation>持平的 %1 方之间</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>赛</translation>
    </message>
    <message>
        <source>The matches that counted</source>
        <translation>计入的比赛</translation>
    </message>
    <message>
        <source>Head-to-head is then applied again, to %1 alone.</source>
        <translation>随后仅在 %1 之间再次比较相互战绩。</translation>
    </message>
    <message>
        <source>The matches among %1 make a mini-table.</source>
        <translation>%1 之间的比赛构成一张小积分榜。</translation>
    </message>
    <message>
        <source>The working for %1</source>
        <translation>%1 的计算过程</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>平均差</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>贡献值</translation>
    </message>
    <message>
        <source>absent, so %1</source>
        <translation>缺考，计 %1</translation>
    </message>
    <message>
        <source>unmarked, so %1</source>
        <translation>未录入，计 %1</translation>
    </message>
    <message>
        <source>%1 are ahead because they were entered first.</source>
        <translation>%1 因录入在先而排名靠前。</translation>
    </message>
    <message>
        <source>%1 is ahead for having been entered first.</source>
        <translation>%1 因录入在先而排名靠前。</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3, %4 to %5.</source>
        <translation>%1 凭%3排在 %2 之前（%4 比 %5）。</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3, %4 to %5.</source>
        <translation>%1 凭%3排在 %2 之前（%4 比 %5）。</translation>
    </message>
    <message>
        <source>%1 are ahead on %2, %3 to %4.</source>
        <translation>%1 凭%2领先（%3 比 %4）。</translation>
    </message>
    <message>
        <source>%1 is ahead on %2, %3 to %4.</source>
        <translation>%1 凭%2领先（%3 比 %4）。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 both have %3 point(s).</source>
        <translation>
            <numerusform>%1 和 %2 同积 %3 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level on %3 (%4).</source>
        <translation>%1 和 %2 的%3相同（%4）。</translation>
    </message>
    <message>
        <source>They are level on %1 (%2).</source>
        <translation>双方的%1相同（%2）。</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them, so they share the place.</source>
        <translation>按规则无法分出先后，因此名次并列。</translation>
    </message>
    <message>
        <source>Nothing in the rules separates them; %1 put %2 ahead.</source>
        <translation>按规则无法分出先后；依据%1，%2 排名靠前。</translation>
    </message>
    <message>
        <source>%1: no place, having withdrawn with all results annulled.</source>
        <translation>%1：已退赛且成绩全部取消，不计名次。</translation>
    </message>
    <message>
        <source>%1: no place, as a guest.</source>
        <translation>%1：特邀参赛，不计名次。</translation>
    </message>
    <message>
        <source>%1: place %2 of %3.</source>
        <translation>%1：第 %2 名（共 %3 名）。</translation>
    </message>
    <message>
        <source>Award: %1.</source>
        <translation>奖项：%1。</translation>
    </message>
    <message>
        <source>Place %1 is certain.</source>
        <translation>已确定为第 %1 名。</translation>
    </message>
    <message>
        <source>The final place can be no better than %1 and no worse than %2.</source>
        <translation>最终名次不会高于第 %1 名，也不会低于第 %2 名。</translation>
    </message>
    <message>
        <source>Whether both can be reached is undecided.</source>
        <translation>尚不能确定这两个名次是否都可能达到。</translation>
    </message>
    <message>
        <source>Each subject contributes weight × (mark − mean) ÷ deviation, so a mark counts for more where others did badly or scored alike.</source>
        <translation>每科的贡献值为 权重 ×（成绩 − 平均分）÷ 平均差，因此其他人得分越低或越接近，同样的成绩就越有分量。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n mark(s) still to enter</source>
        <translation>
            <numerusform>共 %n 个成绩，还有 %1 个待录入</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n bout(s) to fence</source>
        <translation>
            <numerusform>共 %n 场，还有 %1 场未赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s) to play</source>
        <translation>
            <numerusform>共 %n 局，还有 %1 局未赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n match(es) to play</source>
        <translation>
            <numerusform>共 %n 场，还有 %1 场未赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lead on %2</source>
        <translation>%1 凭%2领先</translation>
    </message>
    <message>
        <source>%1 leads on %2</source>
        <translation>%1 凭%2领先</translation>
    </message>
    <message>
        <source>%1 lead</source>
        <translation>%1 领先</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1 领先</translation>
    </message>
    <message numerus="yes">
        <source>%1 lead by %2 point(s)</source>
        <translation>
            <numerusform>%1 领先 %2 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %2 point(s)</source>
        <translation>
            <numerusform>%1 领先 %2 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are first</source>
        <translation>%1 排名第一</translation>
    </message>
    <message>
        <source>%1 is first</source>
        <translation>%1 排名第一</translation>
    </message>
    <message>
        <source>%1 win %2</source>
        <translation>%1 获得 %2第一</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 获得 %2第一</translation>
    </message>
    <message>
        <source>%1 are champions</source>
        <translation>%1 夺得冠军</translation>
    </message>
    <message>
        <source>%1 is the champion</source>
        <translation>%1 夺得冠军</translation>
    </message>
    <message numerus="yes">
        <source>With %n match(es) to spare</source>
        <translation>
            <numerusform>提前 %n 场锁定</numerusform>
        </translation>
    </message>
    <message>
        <source>No remaining result can change it</source>
        <translation>剩余赛果已无法改变这一结果</translation>
    </message>
    <message>
        <source>%1, ahead of %2 on %3</source>
        <translation>%1，凭%3领先 %2</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>%1 share first place</source>
        <translation>%1 并列第一</translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <translation>需要附加赛：%1</translation>
    </message>
    <message>
        <source>Level on every criterion</source>
        <translation>各项排名依据均相同</translation>
    </message>
    <message>
        <source>%1 share the lead</source>
        <translation>%1 并列领先</translation>
    </message>
    <message numerus="yes">
        <source>%1; %2 more point(s) would make first place certain</source>
        <translation>
            <numerusform>%1；再得 %2 分即可锁定第一</numerusform>
        </translation>
    </message>
    <message>
        <source>head-to-head %1</source>
        <translation>相互比赛%1</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>No place changes.</source>
        <translation>名次无变化。</translation>
    </message>
    <message>
        <source>No leader.</source>
        <translation>暂无领先者。</translation>
    </message>
    <message>
        <source>Champion unchanged.</source>
        <translation>冠军不变。</translation>
    </message>
    <message>
        <source>Leader unchanged.</source>
        <translation>领先者不变。</translation>
    </message>
    <message>
        <source>The title passes from %1 to %2.</source>
        <translation>冠军由 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The title goes to %1.</source>
        <translation>冠军归属 %1。</translation>
    </message>
    <message>
        <source>The title is open again; on top: %1.</source>
        <translation>冠军再度悬而未决；目前居首：%1。</translation>
    </message>
    <message>
        <source>Now on top: %1.</source>
        <translation>目前居首：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n award(s) change</source>
        <translation>
            <numerusform>%n 个奖项有变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) move</source>
        <translation>
            <numerusform>%n 个名次有变</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>one holds matches and the other marks, so they cannot be compared</source>
        <translation>一个是比赛，另一个是成绩，无法比较</translation>
    </message>
    <message>
        <source>abs</source>
        <comment>absent, in a narrow cell</comment>
        <translation>缺考</translation>
    </message>
    <message>
        <source>Where lower is better, the maximum or else the worst mark takes the place of 0.</source>
        <translation>对于越低越好的科目，以满分代替 0；未设满分时，以最差成绩代替。</translation>
    </message>
    <message>
        <source>An absence counts as %1.</source>
        <translation>缺考计为：%1。</translation>
    </message>
    <message>
        <source>A mark that is missing counts as %1.</source>
        <translation>未录入的成绩计为：%1。</translation>
    </message>
    <message>
        <source>M</source>
        <comment>bouts fenced</comment>
        <translation>场</translation>
    </message>
    <message>
        <source>bouts fenced</source>
        <translation>已赛场数</translation>
    </message>
    <message>
        <source>games played</source>
        <translation>已赛局数</translation>
    </message>
    <message>
        <source>matches played</source>
        <translation>已赛场数</translation>
    </message>
    <message>
        <source>D</source>
        <comment>draws</comment>
        <translation>平</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>平局数</translation>
    </message>
    <message>
        <source>L</source>
        <comment>losses</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>负场数</translation>
    </message>
    <message>
        <source>OTW</source>
        <translation>加时胜</translation>
    </message>
    <message>
        <source>wins that came in overtime or a shoot-out</source>
        <translation>通过加时赛或点球获胜的场数</translation>
    </message>
    <message>
        <source>OTL</source>
        <translation>加时负</translation>
    </message>
    <message>
        <source>losses that came in overtime or a shoot-out</source>
        <translation>在加时赛或点球中告负的场数</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>奖分</translation>
    </message>
    <message>
        <source>bonus points</source>
        <translation>奖励积分</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>近况</translation>
    </message>
    <message>
        <source>The last five results, the latest on the right</source>
        <translation>最近五场的结果，最右为最近一场</translation>
    </message>
    <message>
        <source>Places gained or lost since the round before</source>
        <translation>与上一轮相比的名次升降</translation>
    </message>
    <message>
        <source>Withdrawn, with all results annulled: %1.</source>
        <translation>已退赛，成绩全部取消：%1。</translation>
    </message>
    <message>
        <source>Withdrawn, with results so far kept: %1.</source>
        <translation>已退赛，已有成绩保留：%1。</translation>
    </message>
    <message>
        <source>Withdrawn, with remaining matches forfeited: %1.</source>
        <translation>已退赛，剩余比赛按弃权处理：%1。</translation>
    </message>
    <message>
        <source>Taking part as a guest, without a place: %1.</source>
        <translation>特邀参赛，不计名次：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) deducted</source>
        <translation>
            <numerusform>%1：扣 %2 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 point(s) added</source>
        <translation>
            <numerusform>%1：加 %2 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1（%2）。</translation>
    </message>
    <message>
        <source>%1 were level, and are placed by %2.</source>
        <translation>%1 成绩持平，依据%2排定名次。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Awarded without play: %1.</source>
        <translation>未赛判定胜负：%1。</translation>
    </message>
    <message>
        <source>Forfeited by both sides: %1.</source>
        <translation>双方弃权：%1。</translation>
    </message>
    <message>
        <source>Void: %1.</source>
        <translation>无效：%1。</translation>
    </message>
    <message>
        <source>Postponed: %1.</source>
        <translation>延期：%1。</translation>
    </message>
    <message>
        <source>%1 at best</source>
        <translation>至多%1</translation>
    </message>
    <message>
        <source>%1 at least</source>
        <translation>至少%1</translation>
    </message>
    <message>
        <source>Can finish</source>
        <translation>可能名次</translation>
    </message>
    <message>
        <source>The best and the worst place that are not ruled out</source>
        <translation>尚未排除的最好名次和最差名次</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已确定</translation>
    </message>
    <message>
        <source>What no remaining result can change</source>
        <translation>剩余赛果已无法改变的结果</translation>
    </message>
    <message>
        <source>Award</source>
        <translation>奖项</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总排名</translation>
    </message>
    <message>
        <source>%1 takes no place, and so cannot have the award %2</source>
        <translation>%1 不计名次，因此不能获得奖项 %2</translation>
    </message>
    <message>
        <source>the weights change no place, because these rules rank on neither the weighted total nor the normalised score</source>
        <translation>权重不影响名次，因为此规则既不按加权总分排名，也不按标准分排名</translation>
    </message>
    <message>
        <source>the decision between %1 does not apply, because there is no tie of exactly these</source>
        <translation>%1 之间的裁定不适用，因为并列的并非恰好是这几方</translation>
    </message>
    <message>
        <source>points adjustments change no place, because these rules do not rank on points</source>
        <translation>积分调整不影响名次，因为此规则不按积分排名</translation>
    </message>
    <message numerus="yes">
        <source>no table counts the %n result(s) outside any group</source>
        <translation>
            <numerusform>有 %n 条赛果不属于任何小组，未计入任何积分榜</numerusform>
        </translation>
    </message>
    <message>
        <source>a mark sheet has no rounds, and no home or away</source>
        <translation>成绩表没有轮次，也不分主客场</translation>
    </message>
    <message>
        <source>standings by subject or by team need a mark sheet</source>
        <translation>单科排名和团体排名仅适用于成绩表</translation>
    </message>
    <message>
        <source>there are no subjects</source>
        <translation>没有科目</translation>
    </message>
    <message>
        <source>no entrant has a category</source>
        <translation>所有参赛者都未填写类别</translation>
    </message>
    <message>
        <source>no entrant has a school or club</source>
        <translation>所有参赛者都未填写学校或俱乐部</translation>
    </message>
    <message>
        <source>the matches have no rounds</source>
        <translation>比赛未填写轮次</translation>
    </message>
    <message>
        <source>GF</source>
        <translation>进</translation>
    </message>
    <message>
        <source>goals scored</source>
        <translation>进球数</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>失</translation>
    </message>
    <message>
        <source>goals conceded</source>
        <translation>失球数</translation>
    </message>
    <message>
        <source>GD</source>
        <translation>净胜</translation>
    </message>
    <message>
        <source>goal difference</source>
        <translation>净胜球</translation>
    </message>
    <message>
        <source>GAv</source>
        <translation>得失比</translation>
    </message>
    <message>
        <source>goal average</source>
        <translation>得失球比率</translation>
    </message>
    <message>
        <source>SW</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>sets won</source>
        <translation>胜局数</translation>
    </message>
    <message>
        <source>SL</source>
        <translation>负局</translation>
    </message>
    <message>
        <source>sets lost</source>
        <translation>负局数</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>set difference</source>
        <translation>净胜局数</translation>
    </message>
    <message>
        <source>SR</source>
        <translation>局比</translation>
    </message>
    <message>
        <source>set ratio</source>
        <translation>胜负局比值</translation>
    </message>
    <message>
        <source>TS</source>
        <translation>击中</translation>
    </message>
    <message>
        <source>touches scored</source>
        <translation>击中剑数</translation>
    </message>
    <message>
        <source>TR</source>
        <translation>被击中</translation>
    </message>
    <message>
        <source>touches received</source>
        <translation>被击中剑数</translation>
    </message>
    <message>
        <source>Ind</source>
        <translation>净胜剑</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>净胜剑数</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>touch ratio</source>
        <translation>得失剑比值</translation>
    </message>
    <message>
        <source>PF</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>points scored</source>
        <translation>总得分</translation>
    </message>
    <message>
        <source>PA</source>
        <translation>失分</translation>
    </message>
    <message>
        <source>points conceded</source>
        <translation>总失分</translation>
    </message>
    <message>
        <source>PD</source>
        <translation>净胜</translation>
    </message>
    <message>
        <source>points difference</source>
        <translation>净胜分</translation>
    </message>
    <message>
        <source>points ratio</source>
        <translation>得失分率</translation>
    </message>
    <message>
        <source>win %1</source>
        <translation>胜 %1 分</translation>
    </message>
    <message>
        <source>overtime win %1</source>
        <translation>加时胜 %1 分</translation>
    </message>
    <message>
        <source>overtime loss %1</source>
        <translation>加时负 %1 分</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>平 %1 分</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>负 %1 分</translation>
    </message>
    <message>
        <source>%1–%2 gives %3 and %4</source>
        <translation>%1–%2 时双方各得 %3 分和 %4 分</translation>
    </message>
    <message>
        <source>+1 for losing by %1 or fewer</source>
        <translation>负 %1 分以内加 1 分</translation>
    </message>
    <message>
        <source>Points: %1.</source>
        <translation>积分：%1。</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>PPM</source>
        <translation>场均</translation>
    </message>
    <message>
        <source>points per match</source>
        <translation>场均积分</translation>
    </message>
    <message>
        <source>V</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>victories</source>
        <translation>胜场数</translation>
    </message>
    <message>
        <source>W</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>胜场数</translation>
    </message>
    <message>
        <source>V/M</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>victories per bout</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>W/P</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>wins per match</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>RR</source>
        <translation>小分比</translation>
    </message>
    <message>
        <source>rally ratio</source>
        <translation>得失分比值</translation>
    </message>
    <message>
        <source>AG</source>
        <translation>客进</translation>
    </message>
    <message>
        <source>away goals</source>
        <translation>客场进球数</translation>
    </message>
    <message>
        <source>AS</source>
        <translation>客得</translation>
    </message>
    <message>
        <source>away score</source>
        <translation>客场得分</translation>
    </message>
    <message>
        <source>BW</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>wins with Black</source>
        <translation>执黑胜局数</translation>
    </message>
    <message>
        <source>AW</source>
        <translation>客胜</translation>
    </message>
    <message>
        <source>away wins</source>
        <translation>客场胜场数</translation>
    </message>
    <message>
        <source>SB</source>
        <translation>索伯分</translation>
    </message>
    <message>
        <source>Sonneborn-Berger</source>
        <translation>索伯分</translation>
    </message>
    <message>
        <source>Koya</source>
        <translation>科亚分</translation>
    </message>
    <message>
        <source>Koya score</source>
        <translation>科亚分</translation>
    </message>
    <message>
        <source>direct encounter</source>
        <translation>直胜</translation>
    </message>
    <message>
        <source>head-to-head</source>
        <translation>相互战绩</translation>
    </message>
    <message>
        <source>entry order</source>
        <translation>录入顺序</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权分</translation>
    </message>
    <message>
        <source>weighted total</source>
        <translation>加权总分</translation>
    </message>
    <message>
        <source>normalised score</source>
        <translation>标准分</translation>
    </message>
    <message>
        <source>one subject</source>
        <translation>单科成绩</translation>
    </message>
    <message>
        <source>Fencer</source>
        <translation>选手</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>球队</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>俱乐部</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>%1 组</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 组</translation>
    </message>
    <message>
        <source>a play-off</source>
        <translation>附加赛</translation>
    </message>
    <message>
        <source>drawing of lots</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>fair play</source>
        <translation>公平竞赛得分</translation>
    </message>
    <message>
        <source>a recorded decision</source>
        <translation>已记录的裁定</translation>
    </message>
    <message>
        <source>a mark of 0, left out of the mean</source>
        <translation>0 分，不计入平均分</translation>
    </message>
    <message>
        <source>the mean of those who sat</source>
        <translation>实考者的平均分</translation>
    </message>
    <message>
        <source>a mark of 0, also in the mean</source>
        <translation>0 分，并计入平均分</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>规则：%1。</translation>
    </message>
    <message>
        <source>Ranked on %1.</source>
        <translation>排名依次比较%1。</translation>
    </message>
    <message>
        <source>A margin counts up to %1.</source>
        <translation>单场分差最多计 %1。</translation>
    </message>
    <message>
        <source>Weights: %1.</source>
        <translation>权重：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>原为</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现为</translation>
    </message>
    <message>
        <source>Award was</source>
        <translation>原奖项</translation>
    </message>
    <message>
        <source>Award now</source>
        <translation>现奖项</translation>
    </message>
    <message>
        <source>The rules have changed.</source>
        <translation>规则已更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) to results</source>
        <translation>
            <numerusform>结果有 %n 处更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>{award}
{title}
{date}</source>
        <translation>{award}
{title}
{date}</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>满分 %1</translation>
    </message>
    <message>
        <source>there can be at most %1 slips; choose only the top places</source>
        <translation>最多只能生成 %1 张成绩条；请只选择前若干名</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>a cross-table can show at most %1 entrants</source>
        <translation>循环表最多只能显示 %1 个参赛者</translation>
    </message>
    <message>
        <source>Bout</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>No match: %1.</source>
        <translation>轮空：%1。</translation>
    </message>
    <message>
        <source>Meeting %1 of %2</source>
        <translation>第 %1 循环（共 %2 个）</translation>
    </message>
    <message>
        <source>The row is the home side.</source>
        <translation>各行为主队。</translation>
    </message>
    <message>
        <source>Each row shows its own entrant&apos;s results.</source>
        <translation>每行显示该行参赛者的赛果。</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1 号</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n place(s) are shown.</source>
        <translation>
            <numerusform>仅显示前 %n 名。</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>the standings have not been printed yet</source>
        <translation>排名尚未打印过</translation>
    </message>
    <message>
        <source>home matches</source>
        <translation>主场比赛</translation>
    </message>
    <message>
        <source>away matches</source>
        <translation>客场比赛</translation>
    </message>
    <message>
        <source>the report %1 does not suit this kind of competition</source>
        <translation>报表 %1 不适用于此类赛事</translation>
    </message>
    <message>
        <source>the report %1 names everyone, but only the top places are to be shown</source>
        <translation>报表 %1 会列出所有人，但当前设置为只显示前若干名</translation>
    </message>
    <message>
        <source>slips explain the official standings, and no other view of them</source>
        <translation>成绩条只能说明正式排名，不适用于其他排名视图</translation>
    </message>
    <message>
        <source>there is no round %1</source>
        <translation>没有第 %1 轮</translation>
    </message>
    <message>
        <source>there is nothing yet for the report %1</source>
        <translation>报表 %1 暂无内容</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>最终结果</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定结果</translation>
    </message>
    <message>
        <source>Fixtures and results</source>
        <translation>赛程与赛果</translation>
    </message>
    <message>
        <source>Pool sheet</source>
        <translation>小组赛记分表</translation>
    </message>
    <message>
        <source>Marker&apos;s list</source>
        <translation>登分表</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>奖项</translation>
    </message>
    <message>
        <source>Awards for the announcer</source>
        <translation>颁奖宣读名单</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Individual slips</source>
        <translation>个人成绩条</translation>
    </message>
    <message>
        <source>Changes since the last printout</source>
        <translation>上次打印以来的变化</translation>
    </message>
    <message>
        <source>Raw results</source>
        <translation>原始结果</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>two entrants have the same name, which a list of results cannot tell apart; rename one</source>
        <translation>有两个参赛者同名，在结果列表中无法区分；请为其中一个改名</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>places %1 to %2</source>
        <translation>第 %1 至 %2 名</translation>
    </message>
    <message>
        <source>Ahead of the next on %1.</source>
        <translation>凭%1领先下一名。</translation>
    </message>
    <message>
        <source>a sheet cannot hold so many rows; export CSV instead</source>
        <translation>工作表容纳不了这么多行；请改为导出 CSV</translation>
    </message>
    <message>
        <source>the workbook cannot hold so many sheets; export CSV instead</source>
        <translation>工作簿容纳不了这么多工作表；请改为导出 CSV</translation>
    </message>
    <message>
        <source>the number of legs must be from 1 to %1</source>
        <translation>循环数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>that would be too many fixtures; split the entrants into groups</source>
        <translation>这样场次会过多；请将参赛者分组</translation>
    </message>
    <message>
        <source>there are too few entrants for %1 groups</source>
        <translation>参赛者太少，无法分成 %1 个小组</translation>
    </message>
    <message>
        <source>Keep pencilled results</source>
        <translation>保留试算结果</translation>
    </message>
    <message>
        <source>There are too many entrants for a cross-table. Use the list.</source>
        <translation>参赛者太多，无法显示循环表。请使用列表。</translation>
    </message>
    <message>
        <source>Change result</source>
        <translation>修改赛果</translation>
    </message>
    <message>
        <source>Nothing was changed. Row %1: %2</source>
        <translation>未作任何更改。第 %1 行：%2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Nothing was changed: the block reaches past the edge of the table. For a table with names, use File &gt; Import from Clipboard.</source>
        <translation>未作任何更改：粘贴的区域超出了表格边界。带名称的表格请使用“文件 &gt; 从剪贴板导入”。</translation>
    </message>
    <message>
        <source>Withdrawn, annulled</source>
        <translation>退赛，成绩取消</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已退赛</translation>
    </message>
    <message>
        <source>Withdrawn, forfeits</source>
        <translation>退赛，余赛弃权</translation>
    </message>
    <message>
        <source>Nobody fits the filter.</source>
        <translation>没有符合筛选条件的参赛者。</translation>
    </message>
    <message>
        <source>Change entrant</source>
        <translation>修改参赛者</translation>
    </message>
    <message>
        <source>Weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Double-click to change.</source>
        <translation>双击可修改。</translation>
    </message>
    <message>
        <source>Nothing is missing here.</source>
        <translation>这里没有缺漏。</translation>
    </message>
    <message>
        <source>Change mark</source>
        <translation>修改成绩</translation>
    </message>
    <message>
        <source>d MMM yy</source>
        <translation>yyyy/M/d</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>已退赛</translation>
    </message>
    <message>
        <source>No match fits the filter.</source>
        <translation>没有符合筛选条件的比赛。</translation>
    </message>
    <message>
        <source>No matches yet. Choose Competition &gt; Make Fixtures, or type results into the cross-table.</source>
        <translation>尚无比赛。请选择“赛事 &gt; 编排赛程”，或在循环表中输入赛果。</translation>
    </message>
    <message>
        <source>Change match</source>
        <translation>修改比赛</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>cannot read the picture: %1</source>
        <translation>无法读取图片：%1</translation>
    </message>
    <message>
        <source>Further columns: part %1 of %2</source>
        <translation>续列：第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>荣誉证书</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>授予</translation>
    </message>
    <message numerus="yes">
        <source>the report has only %n page(s)</source>
        <translation>
            <numerusform>报表只有 %n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>the printer did not accept the job</source>
        <translation>打印机未接受打印任务</translation>
    </message>
    <message>
        <source>certificates need pages; print them or save a PDF</source>
        <translation>证书需要分页；请打印或保存为 PDF</translation>
    </message>
    <message>
        <source>there are too many rows for one picture; show only the top places</source>
        <translation>行数太多，一张图片放不下；请只显示前若干名</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>记录…</translation>
    </message>
    <message>
        <source>Record the play-off, the drawing of lots or the fair-play decision</source>
        <translation>记录附加赛、抽签或公平竞赛裁定的结果</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>试算：%1</translation>
    </message>
    <message>
        <source>Go to It</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>choose an entrant</source>
        <translation>请选择参赛者</translation>
    </message>
    <message>
        <source>What Moves…</source>
        <translation>查看影响…</translation>
    </message>
    <message>
        <source>What Moves</source>
        <translation>将发生的变化</translation>
    </message>
    <message>
        <source>Add Entrants</source>
        <translation>添加参赛者</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>One a line. Ctrl+Enter adds them.</source>
        <translation>每行一个。按 Ctrl+Enter 添加。</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>参赛者最少的小组</translation>
    </message>
    <message>
        <source>They get their fixtures too. Every result stays as it is.</source>
        <translation>同时为其编排赛程。已有赛果均保持不变。</translation>
    </message>
    <message>
        <source>Withdraw or Reinstate</source>
        <translation>退赛或恢复参赛</translation>
    </message>
    <message>
        <source>Entrant</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>正常参赛</translation>
    </message>
    <message>
        <source>Withdrawn: annul all results</source>
        <translation>退赛：取消全部成绩</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, cancel the rest</source>
        <translation>退赛：保留已有成绩，取消剩余比赛</translation>
    </message>
    <message>
        <source>Withdrawn: keep results so far, forfeit the rest</source>
        <translation>退赛：保留已有成绩，剩余比赛按弃权处理</translation>
    </message>
    <message>
        <source>No result is deleted, and this can be reversed here at any time.</source>
        <translation>不会删除任何结果，且可随时在此恢复。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>-3 deducts three</source>
        <translation>-3 表示扣三分</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Printed as a footnote</source>
        <translation>将作为脚注打印</translation>
    </message>
    <message>
        <source>%1: points adjusted by %2</source>
        <translation>%1：积分调整 %2</translation>
    </message>
    <message>
        <source>Override an Award</source>
        <translation>指定奖项</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>按规则评定</translation>
    </message>
    <message>
        <source>No award</source>
        <translation>不获奖</translation>
    </message>
    <message>
        <source>one who takes no place takes no award</source>
        <translation>不计名次者不能获奖</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>For one entrant under two spellings. The results of both are kept.</source>
        <translation>用于同一参赛者的名称有两种写法的情况。两者的结果都会保留。</translation>
    </message>
    <message>
        <source>Name to keep</source>
        <translation>保留的名称</translation>
    </message>
    <message>
        <source>Other spelling</source>
        <translation>另一种写法</translation>
    </message>
    <message>
        <source>%1 merged into %2</source>
        <translation>%1 已并入 %2</translation>
    </message>
    <message>
        <source>Settle a Tie</source>
        <translation>裁定并列名次</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>Settled by</source>
        <translation>裁定方式</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>附加赛</translation>
    </message>
    <message>
        <source>Drawing of lots</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>公平竞赛</translation>
    </message>
    <message>
        <source>Order, winner first</source>
        <translation>顺序（胜者在前）</translation>
    </message>
    <message>
        <source>Review Rulings</source>
        <translation>查看裁定</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>%1: placed by %2</source>
        <translation>%1：依据%2排定名次</translation>
    </message>
    <message>
        <source>Untick a ruling to take it back.</source>
        <translation>取消勾选即可撤回裁定。</translation>
    </message>
    <message>
        <source>There are no points adjustments, settled ties or award overrides.</source>
        <translation>没有积分调整、并列裁定或指定奖项。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Skip the rows that have errors</source>
        <translation>跳过有错误的行</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Read Differently…</source>
        <translation>更改读取方式…</translation>
    </message>
    <message>
        <source>Open by Itself</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>pools of %1</source>
        <translation>各组人数：%1</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>各组参赛者数：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n bout(s)</source>
        <translation>
            <numerusform>%n 场比赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fixture(s)</source>
        <translation>
            <numerusform>%n 场比赛</numerusform>
        </translation>
    </message>
    <message>
        <source>As before: %1</source>
        <translation>沿用：%1</translation>
    </message>
    <message>
        <source>New Competition</source>
        <translation>新建赛事</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Printed at the top of every page</source>
        <translation>打印在每页顶部</translation>
    </message>
    <message>
        <source>Type or paste the names, one a line, best seed first. A second column from a spreadsheet is the club or school.</source>
        <translation>输入或粘贴名称，每行一个，按种子顺序排列。从电子表格粘贴时，第二列为俱乐部或学校。</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>科目</translation>
    </message>
    <message>
        <source>Maths, Physics, Chemistry</source>
        <translation>数学、物理、化学</translation>
    </message>
    <message>
        <source>Times each pair meets</source>
        <translation>循环数（每对交手次数）</translation>
    </message>
    <message>
        <source>Groups or pools</source>
        <translation>小组数</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Print or Export</source>
        <translation>打印或导出</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>预览仅显示开头部分。</translation>
    </message>
    <message>
        <source>That did not work, and nothing was replaced.</source>
        <translation>操作未成功，未替换任何内容。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>排名表</translation>
    </message>
    <message>
        <source>Top places</source>
        <translation>显示前几名</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Numbers in place of names</source>
        <translation>以编号代替名称</translation>
    </message>
    <message>
        <source>Each table on its own page</source>
        <translation>每张表单独一页</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>页边距</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> 毫米</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>All, or such as 1-3, 5</source>
        <translation>全部，或如 1-3, 5</translation>
    </message>
    <message>
        <source>The next</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Choose a Logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始于</translation>
    </message>
    <message>
        <source>Give the rounds dates</source>
        <translation>为各轮安排日期</translation>
    </message>
    <message>
        <source>First round</source>
        <translation>第一轮</translation>
    </message>
    <message>
        <source>Days between rounds</source>
        <translation>每轮间隔天数</translation>
    </message>
    <message>
        <source>Competition Details</source>
        <translation>赛事信息</translation>
    </message>
    <message>
        <source>As the results show</source>
        <translation>根据结果判断</translation>
    </message>
    <message>
        <source>Make Fixtures</source>
        <translation>编排赛程</translation>
    </message>
    <message>
        <source>Adds what is missing. All that is there stays as it is.</source>
        <translation>补齐缺少的场次，已有的保持不变。</translation>
    </message>
    <message>
        <source>2-1, or nothing yet</source>
        <translation>如 2-1，或暂时留空</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Award a Walkover</source>
        <translation>判定弃权</translation>
    </message>
    <message>
        <source>Awarded to</source>
        <translation>获胜方</translation>
    </message>
    <message>
        <source>Neither: both forfeit</source>
        <translation>无：双方弃权</translation>
    </message>
    <message>
        <source>Score, winner first</source>
        <translation>比分（胜方在前）</translation>
    </message>
    <message>
        <source>%1-%2, as the rules say</source>
        <translation>%1-%2（按规则）</translation>
    </message>
    <message>
        <source>Add Subject</source>
        <translation>添加科目</translation>
    </message>
    <message>
        <source>Change Subject</source>
        <translation>修改科目</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>A higher mark is refused</source>
        <translation>不接受高于此值的成绩</translation>
    </message>
    <message>
        <source>Weights count when the rules rank on the weighted total or the normalised score.</source>
        <translation>仅当规则按加权总分或标准分排名时，权重才起作用。</translation>
    </message>
    <message>
        <source>Set Maxima</source>
        <translation>设置满分</translation>
    </message>
    <message>
        <source>Unless given below</source>
        <translation>下方另有设置的除外</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>Compare on</source>
        <translation>比较项目</translation>
    </message>
    <message>
        <source>Among those level</source>
        <translation>持平各方之间</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>After the whole list, among those still level</source>
        <translation>全部比较完后，在仍持平的各方之间</translation>
    </message>
    <message>
        <source>As soon as any step separates some</source>
        <translation>任一步分出部分先后时立即进行</translation>
    </message>
    <message>
        <source>Only once they have played all their matches against each other</source>
        <translation>仅在相互之间的比赛全部结束后适用</translation>
    </message>
    <message>
        <source>add at least one criterion to the list</source>
        <translation>请至少向列表添加一项排名依据</translation>
    </message>
    <message>
        <source>A first criterion of at least</source>
        <translation>第一项排名依据不低于</translation>
    </message>
    <message>
        <source>A place down to</source>
        <translation>名次不低于</translation>
    </message>
    <message>
        <source>A share of the field, at least</source>
        <translation>占参赛者的比例至少为</translation>
    </message>
    <message>
        <source>A share of the field, at most</source>
        <translation>占参赛者的比例至多为</translation>
    </message>
    <message>
        <source>Any one mark of at least</source>
        <translation>任一单科成绩不低于</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Given for</source>
        <translation>获奖条件</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A share is written as 1/12 or 25%, and counts the better awards too. An award never splits a tie.</source>
        <translation>比例写作 1/12 或 25%，其中包含更高的奖项。并列者总是获得相同的奖项。</translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation>请填写名称</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>名次区</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>起算位置</translation>
    </message>
    <message>
        <source>The top</source>
        <translation>榜首</translation>
    </message>
    <message>
        <source>The bottom</source>
        <translation>榜尾</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>名次数</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>名次区</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Start from a preset</source>
        <translation>套用预设</translation>
    </message>
    <message>
        <source>Start from a preset…</source>
        <translation>套用预设…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Forfeit</source>
        <translation>弃权</translation>
    </message>
    <message>
        <source>Overtime win</source>
        <translation>加时胜</translation>
    </message>
    <message>
        <source>As a win</source>
        <translation>与胜相同</translation>
    </message>
    <message>
        <source>Overtime loss</source>
        <translation>加时负</translation>
    </message>
    <message>
        <source>As a loss</source>
        <translation>与负相同</translation>
    </message>
    <message>
        <source>For set scores</source>
        <translation>按局分计积分</translation>
    </message>
    <message>
        <source>Such as 3-2 = 2-1</source>
        <translation>如 3-2 = 2-1</translation>
    </message>
    <message>
        <source>Bonus point for tries</source>
        <translation>获奖励分所需达阵数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Bonus point for losing by</source>
        <translation>获奖励分的最大负分差</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>A walkover counts as</source>
        <translation>弃权比赛的比分计为</translation>
    </message>
    <message>
        <source>A margin counts up to</source>
        <translation>单场分差最多计</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A match can be drawn</source>
        <translation>比赛可以打平</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>An absence counts as</source>
        <translation>缺考计为</translation>
    </message>
    <message>
        <source>A school&apos;s team is its best</source>
        <translation>每校团体计分人数</translation>
    </message>
    <message>
        <source>Each criterion separates those whom the ones above it left level.</source>
        <translation>前面各项依据仍相同时，再比较下一项。</translation>
    </message>
    <message>
        <source>With groups, also rank everyone in one table</source>
        <translation>分组时，另将所有参赛者排入一张总表</translation>
    </message>
    <message>
        <source>Best first. An entrant gets the first award that holds.</source>
        <translation>最高奖项在前。参赛者获得第一个符合条件的奖项。</translation>
    </message>
    <message>
        <source>Coloured bands for promotion, qualification and relegation.</source>
        <translation>用色带标出升级区、晋级区和降级区。</translation>
    </message>
    <message>
        <source>Load Rules</source>
        <translation>载入规则</translation>
    </message>
    <message>
        <source>Rules (*.json)</source>
        <translation>规则 (*.json)</translation>
    </message>
    <message>
        <source>These rules cannot be used.</source>
        <translation>无法使用此规则。</translation>
    </message>
    <message>
        <source>Save Rules</source>
        <translation>保存规则</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>规则未保存。</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>编辑区</translation>
    </message>
    <message>
        <source>Entrants</source>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>升序排列</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>降序排列</translation>
    </message>
    <message>
        <source>Sort by Name</source>
        <translation>按名称排序</translation>
    </message>
    <message>
        <source>Sort by ID</source>
        <translation>按编号排序</translation>
    </message>
    <message>
        <source>Order as Entered</source>
        <translation>按录入顺序排列</translation>
    </message>
    <message>
        <source>Why the entry was refused</source>
        <translation>输入未被接受的原因</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>所有小组</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有小组</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>未赛</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find an entrant</source>
        <translation>查找参赛者</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Missing marks</source>
        <translation>缺漏的成绩</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有参赛者</translation>
    </message>
    <message>
        <source>Marked or not</source>
        <translation>不论是否已录入</translation>
    </message>
    <message>
        <source>Any mark missing</source>
        <translation>缺任一科成绩</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺 %1 成绩</translation>
    </message>
    <message>
        <source>Meeting %1</source>
        <translation>第 %1 循环</translation>
    </message>
    <message>
        <source>Hall Display</source>
        <translation>现场大屏</translation>
    </message>
    <message>
        <source>Subject to enter</source>
        <translation>要录入的科目</translation>
    </message>
    <message>
        <source>ID or name</source>
        <translation>编号或姓名</translation>
    </message>
    <message>
        <source>What was entered</source>
        <translation>已录入的内容</translation>
    </message>
    <message>
        <source>nobody has the ID or name %1</source>
        <translation>没有编号或姓名为 %1 的参赛者</translation>
    </message>
    <message>
        <source>%1 already has %2; a new mark replaces it.</source>
        <translation>%1 已有成绩 %2；新成绩将替换它。</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Progress chart</source>
        <translation>走势图</translation>
    </message>
    <message>
        <source>The chart shows a whole table of up to 64 entrants, once two rounds have been played.</source>
        <translation>赛完两轮后，图表将显示完整排名表的走势，最多 64 个参赛者。</translation>
    </message>
    <message>
        <source>The chart appears with the first marks.</source>
        <translation>录入成绩后即显示图表。</translation>
    </message>
    <message>
        <source>Table or chart</source>
        <translation>表格或图表</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>Which standings</source>
        <translation>选择排名类型</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>选择排名表</translation>
    </message>
    <message>
        <source>As of which round</source>
        <translation>截至哪一轮</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Full table</source>
        <translation>总榜</translation>
    </message>
    <message>
        <source>With White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Home table</source>
        <translation>主场榜</translation>
    </message>
    <message>
        <source>With Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Away table</source>
        <translation>客场榜</translation>
    </message>
    <message>
        <source>By subject</source>
        <translation>按科目</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By school</source>
        <translation>按学校</translation>
    </message>
    <message>
        <source>By club</source>
        <translation>按俱乐部</translation>
    </message>
    <message>
        <source>School teams</source>
        <translation>学校团体</translation>
    </message>
    <message>
        <source>Remove %1, with all their results?</source>
        <translation>要删除 %1 及其全部结果吗？</translation>
    </message>
    <message>
        <source>To keep the results, withdraw them instead.</source>
        <translation>如需保留结果，请改用退赛。</translation>
    </message>
    <message>
        <source>Remove entrants</source>
        <translation>删除参赛者</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>已删除 %1</translation>
    </message>
    <message>
        <source>&amp;Withdraw or Reinstate…</source>
        <translation>退赛或恢复参赛(&amp;W)…</translation>
    </message>
    <message>
        <source>Settle a &amp;Tie…</source>
        <translation>裁定并列名次(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Override an Award…</source>
        <translation>指定奖项(&amp;O)…</translation>
    </message>
    <message>
        <source>Re&amp;view Rulings…</source>
        <translation>查看裁定(&amp;V)…</translation>
    </message>
    <message>
        <source>Set Ma&amp;xima…</source>
        <translation>设置满分(&amp;X)…</translation>
    </message>
    <message>
        <source>Remove %1, with all its marks?</source>
        <translation>要删除 %1 及其全部成绩吗？</translation>
    </message>
    <message>
        <source>What &amp;If</source>
        <translation>试算(&amp;I)</translation>
    </message>
    <message>
        <source>Keep what you have pencilled in?</source>
        <translation>要保留试算时输入的内容吗？</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Things to &amp;Check…</source>
        <translation>待核查事项(&amp;C)…</translation>
    </message>
    <message>
        <source>Things to Check</source>
        <translation>待核查事项</translation>
    </message>
    <message>
        <source>There is nothing to check.</source>
        <translation>没有需要核查的事项。</translation>
    </message>
    <message>
        <source>Nothing is open that could affect an award.</source>
        <translation>没有可能影响奖项的未决事项。</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>历史记录(&amp;H)…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>&amp;Rules…</source>
        <translation>规则(&amp;R)…</translation>
    </message>
    <message>
        <source>Make &amp;Fixtures…</source>
        <translation>编排赛程(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Swap the Scores</source>
        <translation>对调比分(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;ostpone</source>
        <translation>延期(&amp;O)</translation>
    </message>
    <message>
        <source>Postpone the Whole Rou&amp;nd</source>
        <translation>整轮延期(&amp;N)</translation>
    </message>
    <message>
        <source>Postpone round</source>
        <translation>整轮延期</translation>
    </message>
    <message>
        <source>Award a &amp;Walkover…</source>
        <translation>判定弃权(&amp;W)…</translation>
    </message>
    <message>
        <source>Remove matches</source>
        <translation>删除比赛</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to First Missing</source>
        <translation>转到第一处缺漏(&amp;G)</translation>
    </message>
    <message>
        <source>Enter Marks &amp;by ID</source>
        <translation>按编号录入成绩(&amp;B)</translation>
    </message>
    <message>
        <source>Mark &amp;Absent</source>
        <translation>标为缺考(&amp;A)</translation>
    </message>
    <message>
        <source>Mark absent</source>
        <translation>标为缺考</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Season…</source>
        <translation>下一赛季(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Import from Clip&amp;board…</source>
        <translation>从剪贴板导入(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Restore the Pre&amp;vious Saved Version</source>
        <translation>恢复上一个保存的版本(&amp;V)</translation>
    </message>
    <message>
        <source>This computer has no earlier version of the file.</source>
        <translation>这台电脑上没有该文件的较早版本。</translation>
    </message>
    <message>
        <source>Update a &amp;Web Page on Every Save…</source>
        <translation>每次保存时更新网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Web Page to Keep Up to Date</source>
        <translation>要保持更新的网页</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>A result. Enter moves on to the next match.</source>
        <translation>赛果。按 Enter 转到下一场比赛。</translation>
    </message>
    <message>
        <source>After overtime, or a shoot-out</source>
        <translation>经加时赛或点球决出的赛果</translation>
    </message>
    <message>
        <source>On a pool sheet. Enter moves to the bout&apos;s other cell, then to the next bout.</source>
        <translation>用于小组赛记分表。按 Enter 先转到本场的另一格，再转到下一场。</translation>
    </message>
    <message>
        <source>Postponed, void, or a walkover</source>
        <translation>延期、无效或弃权</translation>
    </message>
    <message>
        <source>Rugby, with tries</source>
        <translation>橄榄球，附达阵数</translation>
    </message>
    <message>
        <source>Volleyball, with rally points</source>
        <translation>排球，附小分</translation>
    </message>
    <message>
        <source>Absent, on a mark sheet</source>
        <translation>缺考，用于成绩表</translation>
    </message>
    <message>
        <source>Correct the cell, give the correction up, or clear the cell</source>
        <translation>修改单元格、放弃修改或清除单元格</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Keys and Typing</source>
        <translation>快捷键与输入方法(&amp;K)</translation>
    </message>
    <message>
        <source>Keys and Typing</source>
        <translation>快捷键与输入方法</translation>
    </message>
    <message>
        <source>&amp;About Podium</source>
        <translation>关于 Podium(&amp;A)</translation>
    </message>
    <message>
        <source>About Podium</source>
        <translation>关于 Podium</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Competition</source>
        <translation>赛事(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>The file cannot be opened. It has been left as it is.</source>
        <translation>无法打开文件。文件保持原样，未作改动。</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>另有 %n 条警告。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is also open in another window. Changes made there will not appear here.</source>
        <translation>此文件已在另一个窗口中打开。在那里所做的更改不会显示在这里。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>This is the version before the last save. The file is not changed until you save.</source>
        <translation>这是上次保存之前的版本。在您保存之前，文件不会改变。</translation>
    </message>
    <message>
        <source>Unsaved work could not be restored: %1. It has been kept as %2.</source>
        <translation>无法恢复未保存的内容：%1。已将其保留为 %2。</translation>
    </message>
    <message>
        <source>Discard what you have entered since then, too?</source>
        <translation>此后输入的内容也一并放弃吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Podium did not close properly. Your unsaved work from %1 has been restored.</source>
        <translation>Podium 上次未正常关闭。已恢复您在 %1 未保存的内容。</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>放弃这些内容</translation>
    </message>
    <message>
        <source>The standings are on the clipboard.</source>
        <translation>排名已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Changes Since the &amp;Last Printout…</source>
        <translation>上次打印以来的变化(&amp;L)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the Standings</source>
        <translation>复制排名(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy as a &amp;Table</source>
        <translation>复制为表格(&amp;T)</translation>
    </message>
    <message>
        <source>Copy as &amp;Aligned Text</source>
        <translation>复制为对齐的文本(&amp;A)</translation>
    </message>
    <message>
        <source>Copy as a &amp;Picture</source>
        <translation>复制为图片(&amp;P)</translation>
    </message>
    <message>
        <source>The web page was not updated. %1</source>
        <translation>网页未更新。%1</translation>
    </message>
    <message>
        <source>%1 was changed by something else since you opened it.</source>
        <translation>在您打开之后，%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Saving over it could lose what was entered there. You can save under another name, and then import one file into the other.</source>
        <translation>覆盖保存可能丢失在那里输入的内容。您可以用其他名称保存，再将一个文件导入另一个。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>The competition was not saved. Your work is still here, and the old file is as it was.</source>
        <translation>赛事未能保存。您输入的内容仍在，原文件也未改动。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Podium competition (*.podium)</source>
        <translation>Podium 赛事 (*.podium)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>What you are typing has not been accepted.</source>
        <translation>您正在输入的内容未被接受。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type or import the results. The standings follow.</source>
        <translation>输入或导入结果，排名自动生成。</translation>
    </message>
    <message>
        <source>League</source>
        <translation>联赛</translation>
    </message>
    <message>
        <source>Fixtures, points and goal difference</source>
        <translation>赛程、积分和净胜球</translation>
    </message>
    <message>
        <source>Subjects, weights and medals</source>
        <translation>科目、权重和奖牌</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A youth league in its run-in</source>
        <translation>进入冲刺阶段的青少年联赛</translation>
    </message>
    <message>
        <source>A fencing club&apos;s pool</source>
        <translation>击剑俱乐部的小组赛</translation>
    </message>
    <message>
        <source>A science olympiad</source>
        <translation>科学奥林匹克竞赛</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>What the last edit did. Click for the list.</source>
        <translation>上一次编辑带来的变化。单击查看列表。</translation>
    </message>
    <message>
        <source>What Moved</source>
        <translation>发生的变化</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已于 %1 保存</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n 项待核查</numerusform>
        </translation>
    </message>
    <message>
        <source>Full screen on monitor %1 (%2×%3)</source>
        <translation>在显示器 %1 上全屏（%2×%3）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>The standings, live</source>
        <translation>实时排名</translation>
    </message>
    <message>
        <source>The ceremony: awards from last to first</source>
        <translation>颁奖典礼：从低到高揭晓奖项</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In a window</source>
        <translation>在窗口中</translation>
    </message>
    <message>
        <source>Seconds for each page</source>
        <translation>每页停留秒数</translation>
    </message>
    <message>
        <source>Dark background</source>
        <translation>深色背景</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>正常大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>成绩(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Cross-table</source>
        <translation>循环表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Standings</source>
        <translation>排名(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes the next time Podium starts.</source>
        <translation>语言将在下次启动 Podium 时更改。</translation>
    </message>
    <message>
        <source>&amp;Hall Display…</source>
        <translation>现场大屏(&amp;H)…</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. %1</source>
        <translation>无法保留恢复副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>What if: whatever you enter now is only pencilled in. It is not saved, printed or projected.</source>
        <translation>试算：现在输入的内容仅用于假设推演，不会保存、打印或投屏。</translation>
    </message>
    <message>
        <source>there are several groups and no table across them; “rank” shows each group&apos;s winner</source>
        <translation>有多个小组，但没有跨组总表；“rank”可显示各组第一名</translation>
    </message>
    <message>
        <source>Print the champion&apos;s name, “play-offs” or “undecided”.</source>
        <translation>输出冠军名称、“play-offs”（需附加赛）或“undecided”（未定）。</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 不是以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 不是介于 %2 和 %3 之间的整数</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>only one of the files can be standard input</source>
        <translation>只能有一个文件来自标准输入</translation>
    </message>
    <message>
        <source>List the places, awards and results that changed.</source>
        <translation>列出有变化的名次、奖项和结果。</translation>
    </message>
    <message>
        <source>%1 and %2 are in different groups, so neither is above the other</source>
        <translation>%1 和 %2 不在同一小组，因此不分先后</translation>
    </message>
    <message>
        <source>Say why NAME stands where it does, or why it is above or below OTHER.</source>
        <translation>说明 NAME 为何排在该名次，或为何排在 OTHER 之前或之后。</translation>
    </message>
    <message>
        <source>fixtures need at least two entrants, one a line</source>
        <translation>编排赛程至少需要两个参赛者，每行一个</translation>
    </message>
    <message>
        <source>How often each pair meets; once if not given.</source>
        <translation>每对参赛者的交手次数；默认为一次。</translation>
    </message>
    <message>
        <source>Draw the entrants into so many groups, best seed first.</source>
        <translation>将参赛者分成指定数量的小组，名单按种子顺序排列。</translation>
    </message>
    <message>
        <source>The date of the first round.</source>
        <translation>第一轮的日期。</translation>
    </message>
    <message>
        <source>Days between rounds; 7 if not given.</source>
        <translation>每轮间隔天数；默认为 7。</translation>
    </message>
    <message>
        <source>Write to this file.</source>
        <translation>写入此文件。</translation>
    </message>
    <message>
        <source>Print a round robin as CSV.</source>
        <translation>以 CSV 格式输出循环赛赛程。</translation>
    </message>
    <message>
        <source>added as new entrants: %1</source>
        <translation>已添加为新参赛者：%1</translation>
    </message>
    <message>
        <source>left out as unknown: %1</source>
        <translation>已忽略未知的参赛者：%1</translation>
    </message>
    <message>
        <source>give the file to write, as -o OUT.podium</source>
        <translation>请指定要写入的文件，如 -o OUT.podium</translation>
    </message>
    <message>
        <source>The competition file to write.</source>
        <translation>要写入的赛事文件。</translation>
    </message>
    <message>
        <source>Leave out entrants who are not in the first file.</source>
        <translation>忽略不在第一个文件中的参赛者。</translation>
    </message>
    <message>
        <source>Make a competition file; later files merge into earlier ones.</source>
        <translation>生成赛事文件；后面的文件会合并到前面的文件中。</translation>
    </message>
    <message>
        <source>%1 is not ROLE=HEADER; the roles are: %2</source>
        <translation>%1 不符合 ROLE=HEADER 的格式；可用的 ROLE 有：%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>A preset (see “podium-cli rules”) or a rules file.</source>
        <translation>预设（参见“podium-cli rules”）或规则文件。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1252.</source>
        <translation>文件的编码，如 windows-1252。</translation>
    </message>
    <message>
        <source>What separates cells: one character, or tab.</source>
        <translation>单元格分隔符：单个字符，或 tab。</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number.</source>
        <translation>工作簿中的工作表，以名称或序号指定。</translation>
    </message>
    <message>
        <source>The line that holds the header; 0 if there is none.</source>
        <translation>表头所在的行；没有表头则为 0。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>以下之一：%1。</translation>
    </message>
    <message>
        <source>What a column holds, given its header or number. May be repeated.</source>
        <translation>指定某列的内容，该列以表头或列号表示。可重复使用。</translation>
    </message>
    <message>
        <source>The decimal mark, where a number such as 1,234 is in doubt.</source>
        <translation>小数点符号，用于 1,234 这类有歧义的数字。</translation>
    </message>
    <message>
        <source>How to read a date such as 06/09/2022.</source>
        <translation>如何解读 06/09/2022 这类日期。</translation>
    </message>
    <message>
        <source>Leave out the rows that have errors, with a warning.</source>
        <translation>忽略有错误的行，并给出警告。</translation>
    </message>
    <message>
        <source>Add or deduct points; a reason may follow a colon. May be repeated.</source>
        <translation>加分或扣分；可在冒号后注明原因。可重复使用。</translation>
    </message>
    <message>
        <source>Settle a tie, best first; =play-off, =lots or =fair-play may follow.</source>
        <translation>裁定并列名次，名次高者在前；其后可加 =play-off、=lots 或 =fair-play。</translation>
    </message>
    <message>
        <source>Annul an entrant&apos;s results, keep them, or forfeit the rest.</source>
        <translation>取消或保留参赛者的成绩，或将其剩余比赛按弃权处理。</translation>
    </message>
    <message>
        <source>How often each pair meets.</source>
        <translation>每对参赛者的交手次数。</translation>
    </message>
    <message>
        <source>Nothing more will be played or marked.</source>
        <translation>不再进行比赛或录入成绩。</translation>
    </message>
    <message>
        <source>List an entrant without a place.</source>
        <translation>列出某参赛者，但不计名次。</translation>
    </message>
    <message>
        <source>Give one entrant an award whatever the rules say.</source>
        <translation>不论规则如何，为某参赛者指定奖项。</translation>
    </message>
    <message>
        <source>The lowest mark in this subject is the best.</source>
        <translation>此科目的成绩越低越好。</translation>
    </message>
    <message>
        <source>The competition&apos;s title.</source>
        <translation>赛事的标题。</translation>
    </message>
    <message>
        <source>Ranks leagues, pools and mark sheets.</source>
        <translation>为联赛、小组赛和成绩表计算排名。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>“podium-cli COMMAND --help” lists a command&apos;s flags; “podium-cli --version” prints the version.</source>
        <translation>“podium-cli COMMAND --help”列出命令的选项；“podium-cli --version”输出版本号。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.</source>
        <translation>退出状态：0 完成，1 输入有误或写入失败，2 用法错误。</translation>
    </message>
    <message>
        <source>expected: podium-cli %1 %2</source>
        <translation>应为：podium-cli %1 %2</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>请尝试“%1 --help”。</translation>
    </message>
    <message>
        <source>give a command</source>
        <translation>请指定命令</translation>
    </message>
    <message>
        <source>there is no command %1</source>
        <translation>没有 %1 命令</translation>
    </message>
    <message>
        <source>this format needs a file; add -o OUT</source>
        <translation>此格式需要写入文件；请加上 -o OUT</translation>
    </message>
    <message>
        <source>only the standings can be written as json or order</source>
        <translation>只有排名可以输出为 json 或 order 格式</translation>
    </message>
    <message>
        <source>give either this or --names</source>
        <translation>此选项与 --names 只能二选一</translation>
    </message>
    <message>
        <source>this report is for the organiser, and always names everyone</source>
        <translation>此报表供主办方使用，始终列出所有人的名称</translation>
    </message>
    <message>
        <source>--hide: %1 is not among the columns that can be left out (%2)</source>
        <translation>--hide：%1 不属于可省略的列（%2）</translation>
    </message>
    <message>
        <source>One of: %1. Without it, OUT&apos;s extension decides, or else text.</source>
        <translation>以下之一：%1。未指定时由 OUT 的扩展名决定，否则为 text。</translation>
    </message>
    <message>
        <source>A table for each: %1.</source>
        <translation>按以下之一分别列表：%1。</translation>
    </message>
    <message>
        <source>Count only home or only away matches.</source>
        <translation>只计主场或只计客场比赛。</translation>
    </message>
    <message>
        <source>The standings as they were after this round.</source>
        <translation>截至该轮结束时的排名。</translation>
    </message>
    <message>
        <source>Only this round&apos;s fixtures.</source>
        <translation>仅该轮的赛程。</translation>
    </message>
    <message>
        <source>Only so many places; 0 for all.</source>
        <translation>仅显示前若干名；0 表示全部。</translation>
    </message>
    <message>
        <source>Show numbers in place of names.</source>
        <translation>以编号代替名称。</translation>
    </message>
    <message>
        <source>Show names, even if the file says to show numbers.</source>
        <translation>显示名称，即使文件设置为显示编号。</translation>
    </message>
    <message>
        <source>Leave out a column, by its CSV header. May be repeated.</source>
        <translation>省略某一列，以其 CSV 表头指定。可重复使用。</translation>
    </message>
    <message>
        <source>Start each table on a new page.</source>
        <translation>每张表另起一页。</translation>
    </message>
    <message>
        <source>The size of a PDF&apos;s pages.</source>
        <translation>PDF 的纸张大小。</translation>
    </message>
    <message>
        <source>Without it, landscape when the columns need it.</source>
        <translation>未指定时，若列数较多则自动使用横向。</translation>
    </message>
    <message>
        <source>Only these pages of a PDF.</source>
        <translation>仅输出 PDF 的这些页。</translation>
    </message>
    <message>
        <source>A picture for the top of the page.</source>
        <translation>显示在页面顶部的图片。</translation>
    </message>
    <message>
        <source>Print the standings, or another report.</source>
        <translation>输出排名或其他报表。</translation>
    </message>
    <message>
        <source>List the presets, or print one as a rules file.</source>
        <translation>列出预设，或将某个预设输出为规则文件。</translation>
    </message>
    <message>
        <source>A competition, or results to import.</source>
        <translation>赛事文件，或要导入的结果。</translation>
    </message>
    <message>
        <source>podium: there is no display to open the window on. podium-cli needs none.</source>
        <translation>podium：没有可用于打开窗口的显示环境。podium-cli 无需显示环境。</translation>
    </message>
    <message>
        <source>it holds the places that the sum of the others gives</source>
        <translation>它是按其他各列之和排出的名次</translation>
    </message>
    <message>
        <source>%1 is read as one name; if these lines are matches, write them as “Home 2-1 Away”</source>
        <translation>%1 被视为一个名称；如果这些行是比赛，请写成“主队 2-1 客队”</translation>
    </message>
    <message>
        <source>%1 does not say who won the shoot-out; write the score as 1-1 (4-3 pens)</source>
        <translation>%1 未表明点球决胜的胜方；请将比分写成 1-1 (4-3 pens)</translation>
    </message>
    <message>
        <source>this may be the match of line %1 from the other side, but both are counted; list each match once</source>
        <translation>这可能是第 %1 行的同一场比赛（从对方角度记录），但两行都已计入；每场比赛请只列一次</translation>
    </message>
    <message>
        <source>this is the match of line %1 from the other side, so such pairs are counted once; if they are two legs, head the columns “Home” and “Away”</source>
        <translation>这是第 %1 行的同一场比赛（从对方角度记录），此类成对的行只计一次；如果是两回合，请将列标题写为“主队”和“客队”</translation>
    </message>
    <message>
        <source>no row from the other side agrees with this one, so it is counted as a match of its own</source>
        <translation>没有与此行相符的对方记录，因此单独计为一场比赛</translation>
    </message>
    <message>
        <source>The name must end in .pdf, .xlsx, .csv, .html, .png or .txt.</source>
        <translation>文件名必须以 .pdf、.xlsx、.csv、.html、.png 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>OT</source>
        <translation>加时</translation>
    </message>
    <message>
        <source>SO</source>
        <comment>in football</comment>
        <translation>点球</translation>
    </message>
    <message>
        <source>SO</source>
        <translation>点球</translation>
    </message>
    <message>
        <source>rallies</source>
        <translation>小分</translation>
    </message>
    <message>
        <source>tries</source>
        <translation>达阵</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>奖励分</translation>
    </message>
    <message>
        <source>%1 does not say who won; write %2 or %3</source>
        <translation>%1 未说明哪一方弃权；请写%2或%3</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>缺考</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>in any sport</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Shoot-out</source>
        <comment>a column with its score, in any sport</comment>
        <translation>点球比分</translation>
    </message>
    <message numerus="yes">
        <source>%n new</source>
        <comment>results</comment>
        <translation>
            <numerusform>新增 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <comment>results</comment>
        <translation>
            <numerusform>更改 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n the same</source>
        <comment>results</comment>
        <translation>
            <numerusform>相同 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unknown</source>
        <comment>results</comment>
        <translation>
            <numerusform>未知 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each school&apos;s best %n count(s).</source>
        <translation>
            <numerusform>每校取成绩最好的 %n 人计分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bouts that counted</source>
        <translation>计入的比赛</translation>
    </message>
    <message>
        <source>The games that counted</source>
        <translation>计入的对局</translation>
    </message>
    <message>
        <source>The bouts among %1 make a mini-table.</source>
        <translation>%1 之间的比赛构成一张小积分榜。</translation>
    </message>
    <message>
        <source>The games among %1 make a mini-table.</source>
        <translation>%1 之间的对局构成一张小积分榜。</translation>
    </message>
    <message numerus="yes">
        <source>With %n bout(s) to spare</source>
        <translation>
            <numerusform>提前 %n 场锁定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n game(s) to spare</source>
        <translation>
            <numerusform>提前 %n 局锁定</numerusform>
        </translation>
    </message>
    <message>
        <source>Play-off needed: %1</source>
        <comment>between individuals</comment>
        <translation>需要加赛：%1</translation>
    </message>
    <message>
        <source>a mark of 0</source>
        <translation>0 分</translation>
    </message>
    <message numerus="yes">
        <source>+1 for %n try(s)</source>
        <translation>
            <numerusform>达阵 %n 次加 1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>标准分</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>fencing</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>fencing</comment>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>fencing</comment>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>fencing</comment>
        <translation>第 %1 轮后</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>fencing</comment>
        <translation>单轮记分表</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>chess</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>chess</comment>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>chess</comment>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>chess</comment>
        <translation>第 %1 轮后</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>chess</comment>
        <translation>单轮记分表</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>league</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round %1</source>
        <comment>league</comment>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>All rounds</source>
        <comment>league</comment>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>after round %1</source>
        <comment>league</comment>
        <translation>第 %1 轮后</translation>
    </message>
    <message>
        <source>Score sheet for a round</source>
        <comment>league</comment>
        <translation>单轮记分表</translation>
    </message>
    <message>
        <source>a play-off</source>
        <comment>between individuals</comment>
        <translation>加赛</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n are listed.</source>
        <translation>
            <numerusform>仅列出前 %n 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>No bout: %1.</source>
        <translation>轮空：%1。</translation>
    </message>
    <message>
        <source>No game: %1.</source>
        <translation>轮空：%1。</translation>
    </message>
    <message>
        <source>Type 2-1, 2:1 or 2 1. Also: %1.</source>
        <translation>输入 2-1、2:1 或 2 1。也可输入：%1。</translation>
    </message>
    <message>
        <source>Play-off</source>
        <comment>between individuals</comment>
        <translation>加赛</translation>
    </message>
    <message>
        <source>Podium Manual</source>
        <translation>Podium 手册（英文）</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>a window&apos;s title</comment>
        <translation>导入</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>league</comment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>fencing</comment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>chess</comment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message numerus="yes">
        <source>every %1 day(s)</source>
        <translation>
            <numerusform>每隔 %1 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a thing</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of the criteria</comment>
        <translation>排名依据</translation>
    </message>
    <message numerus="yes">
        <source>%1 — the bottom %n place(s)</source>
        <translation>
            <numerusform>%1 — 后 %n 名</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 — the top %n place(s)</source>
        <translation>
            <numerusform>%1 — 前 %n 名</numerusform>
        </translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>how they count</comment>
        <translation>计分</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>F2 · Esc · Del</source>
        <translation>F2 · Esc · Del</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>英文手册(&amp;M)</translation>
    </message>
    <message>
        <source>Next Season</source>
        <translation>下一赛季</translation>
    </message>
    <message>
        <source>Valley Youth League, under 12</source>
        <translation>河谷青少年联赛 U12 组</translation>
    </message>
    <message>
        <source>Club night, épée</source>
        <translation>俱乐部之夜：重剑</translation>
    </message>
    <message>
        <source>Valley Science Olympiad</source>
        <translation>河谷科学奥林匹克竞赛</translation>
    </message>
    <message>
        <source>Relegation</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>unregistered player</source>
        <translation>球员未注册</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Chemistry</source>
        <translation>化学</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>天文</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>地理</translation>
    </message>
    <message>
        <source>Biology</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>信息学</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Marks</source>
        <comment>a kind of competition</comment>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>what is shown</comment>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排名…</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between numbers, which may hold a decimal comma</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>They get their bouts too. Every result stays as it is.</source>
        <translation>同时为其编排比赛。已有赛果均保持不变。</translation>
    </message>
    <message>
        <source>%1 is not counted: %2.</source>
        <translation>%1 不计入：%2。</translation>
    </message>
    <message>
        <source>To check afterwards: %1.</source>
        <translation>之后需检查：%1。</translation>
    </message>
    <message>
        <source>Official entrant</source>
        <translation>正式参赛者</translation>
    </message>
    <message>
        <source>A guest is listed last, with no place and no award.</source>
        <translation>特邀参赛者列在最后，不计名次，不获奖项。</translation>
    </message>
    <message>
        <source>There are no results yet, so there is no tie to settle.</source>
        <translation>尚无结果，因此没有需要裁定的并列。</translation>
    </message>
    <message>
        <source>The rules give everyone a place of their own, so there is no tie to settle.</source>
        <translation>按规则每位参赛者的名次均不相同，因此没有需要裁定的并列。</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>目录(&amp;O)</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Each slip on its own page</source>
        <translation>每张成绩条单独一页</translation>
    </message>
    <message>
        <source>No fixture is missing.</source>
        <translation>赛程已完整。</translation>
    </message>
    <message>
        <source>%1 — %2 or better on the first criterion</source>
        <translation>%1 — 第一项指标达到 %2</translation>
    </message>
    <message>
        <source>%1 — at least %2 of the field</source>
        <translation>%1 — 至少占参赛者的 %2</translation>
    </message>
    <message>
        <source>%1 — at most %2 of the field</source>
        <translation>%1 — 至多占参赛者的 %2</translation>
    </message>
    <message>
        <source>%1 — any one mark of %2 or better</source>
        <translation>%1 — 任一科成绩达到 %2</translation>
    </message>
    <message>
        <source>Count from the end of the table: a zone for third to sixth has 6 places, and comes after the zone for the top 2.</source>
        <translation>从榜单一端数起：第 3 至第 6 名的名次区填 6，并排在前 2 名的名次区之后。</translation>
    </message>
    <message>
        <source>%1 covers all of these places already</source>
        <translation>%1已包含所有这些名次</translation>
    </message>
    <message>
        <source>Spread</source>
        <comment>of marks</comment>
        <translation>分布</translation>
    </message>
    <message>
        <source>Only what is still to be played can be postponed.</source>
        <translation>只有尚未进行的比赛才能延期。</translation>
    </message>
    <message>
        <source>That changes nothing.</source>
        <translation>没有任何改动。</translation>
    </message>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Copy a table with its headers, and try again.</source>
        <translation>请连同表头复制表格，然后重试。</translation>
    </message>
    <message>
        <source>the column %1 is not counted; if it is an entrant&apos;s, their row is missing</source>
        <translation>%1列未计入；如果它对应一位参赛者，则缺少该参赛者的行</translation>
    </message>
    <message>
        <source>A fixture that would then be there twice is removed.</source>
        <translation>合并后重复的赛程将被删除。</translation>
    </message>
    <message>
        <source>The columns are the name, the club or school, the ID and the category.</source>
        <translation>各列依次为名称、俱乐部或学校、编号和类别。</translation>
    </message>
    <message>
        <source>It will show once you move it up above %1.</source>
        <translation>将它上移到%1之前即可显示。</translation>
    </message>
    <message>
        <source>this would overwrite a file that was read; choose another name</source>
        <translation>这会覆盖已读取的文件；请另选名称</translation>
    </message>
    <message>
        <source>only a competition is saved as a .podium file; choose another name</source>
        <translation>只有比赛才能保存为 .podium 文件；请另选名称</translation>
    </message>
    <message numerus="yes">
        <source>no table will count the %n fixture(s) between groups</source>
        <translation>
            <numerusform>%n 场跨组对阵不会计入任何排名表</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far above the other marks, which go up to %4; if it is right, set a maximum</source>
        <translation>%1：%3 的成绩 %2 远高于其他成绩（最高 %4）；如果无误，请设置满分</translation>
    </message>
    <message>
        <source>%1 is more than the full score, which the rules (full-score) give as %2</source>
        <translation>%1 超过了规则（full-score）规定的最高得分 %2</translation>
    </message>
    <message>
        <source>the side that won every set has fewer rally points</source>
        <translation>赢下每一局的一方小分反而更少</translation>
    </message>
    <message>
        <source>pens</source>
        <comment>after the score of a shoot-out</comment>
        <translation>点球</translation>
    </message>
    <message>
        <source>a whole number up to %1</source>
        <translation>不超过 %1 的整数</translation>
    </message>
    <message>
        <source>The official place, in that group</source>
        <translation>在该组中的正式名次</translation>
    </message>
    <message>
        <source>Those who are level have not played all their matches against each other, so this step is left out: %1.</source>
        <translation>并列者之间的比赛尚未全部赛完，因此跳过这一项：%1。</translation>
    </message>
    <message>
        <source>The figures for it were not all entered, so this step is left out: %1.</source>
        <translation>所需数据未全部录入，因此跳过这一项：%1。</translation>
    </message>
    <message>
        <source>This place is decided by a play-off, and not by a tie-break.</source>
        <translation>该名次由附加赛决定，而不按同分规则决定。</translation>
    </message>
    <message>
        <source>Rally points that were not entered could change the order.</source>
        <translation>未录入的小分可能改变排名。</translation>
    </message>
    <message>
        <source>Tries that were not entered could change the order.</source>
        <translation>未录入的达阵数可能改变排名。</translation>
    </message>
    <message>
        <source>its rally points could decide a place; write them as in %1</source>
        <translation>该场小分可能决定名次；请写成 %1</translation>
    </message>
    <message>
        <source>its tries could decide a place; write them as in %1</source>
        <translation>该场达阵数可能决定名次；请写成 %1</translation>
    </message>
    <message>
        <source>A mark is above its maximum, so these places are not final.</source>
        <translation>有成绩超过满分，因此这些名次不是最终结果。</translation>
    </message>
    <message numerus="yes">
        <source>%1: under these rules, forfeiting %n match(es) counts as withdrawing.</source>
        <translation>
            <numerusform>%1：按本规则，弃权 %n 场视为退赛。</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 for winning every match</source>
        <translation>全胜加 %1 分</translation>
    </message>
    <message>
        <source>TF</source>
        <comment>tries for</comment>
        <translation>达阵</translation>
    </message>
    <message>
        <source>tries scored</source>
        <translation>达阵数</translation>
    </message>
    <message>
        <source>TD</source>
        <comment>try difference</comment>
        <translation>净达阵</translation>
    </message>
    <message>
        <source>try difference</source>
        <translation>净胜达阵数</translation>
    </message>
    <message>
        <source>the matches between two who are level</source>
        <translation>两方并列时的相互比赛</translation>
    </message>
    <message>
        <source>the last match between two who are level</source>
        <translation>两方并列时的最近一场相互比赛</translation>
    </message>
    <message>
        <source>the matches among all who are level</source>
        <translation>所有并列者之间的比赛</translation>
    </message>
    <message>
        <source>A play-off comes before the tie-breaks for these places: %1.</source>
        <translation>以下名次同分时先进行附加赛：%1。</translation>
    </message>
    <message>
        <source>X: struck out by a withdrawal (%1).</source>
        <translation>X：因退赛而取消（%1）。</translation>
    </message>
    <message>
        <source>there is no room in the folder for temporary files</source>
        <translation>临时文件夹空间不足</translation>
    </message>
    <message>
        <source>These two choices are for this display only. On the display, Space goes on, Backspace goes back and Esc closes it.</source>
        <translation>这两项仅用于本次显示。显示时按空格键前进，按退格键后退，按 Esc 关闭。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>What printouts, exports, the web page and the hall display show. It is saved with the competition, and Undo does not change it.</source>
        <translation>打印件、导出文件、网页和现场大屏所展示的内容。此设置随比赛保存，撤销不会改变它。</translation>
    </message>
    <message>
        <source>Numbers only</source>
        <translation>仅显示编号</translation>
    </message>
    <message>
        <source>Names shown</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>前 %1 名</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) hidden</source>
        <translation>
            <numerusform>隐藏 %n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>The public sees IDs or entry numbers, and no names.</source>
        <translation>公众只能看到编号或报名序号，看不到姓名。</translation>
    </message>
    <message>
        <source>The public sees names.</source>
        <translation>公众可以看到姓名。</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) left out.</source>
        <translation>
            <numerusform>不显示 %n 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>For this report only</source>
        <translation>仅用于本报表</translation>
    </message>
    <message>
        <source>Privacy…</source>
        <translation>隐私…</translation>
    </message>
    <message>
        <source>Change what every report, the web page and the hall display show</source>
        <translation>更改所有报表、网页和现场大屏所展示的内容</translation>
    </message>
    <message>
        <source>When only two are left</source>
        <translation>只剩两方时</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>Or for one whom the missing matches cannot catch</source>
        <translation>或未赛的比赛不可能改变领先者时</translation>
    </message>
    <message>
        <source>Start the tie-breaks again</source>
        <translation>重新应用同分规则</translation>
    </message>
    <message>
        <source>Each time the best is placed</source>
        <translation>每确定一个最高名次后</translation>
    </message>
    <message>
        <source>Play-offs for the places</source>
        <translation>需要附加赛的名次</translation>
    </message>
    <message>
        <source>Bonus for winning every match</source>
        <translation>全胜奖励分</translation>
    </message>
    <message>
        <source>No score is higher than that</source>
        <translation>得分不得超过该值</translation>
    </message>
    <message>
        <source>A walkover&apos;s rally points</source>
        <translation>弃权比赛的小分</translation>
    </message>
    <message>
        <source>Forfeits that annul a record</source>
        <translation>取消全部成绩的弃权次数</translation>
    </message>
    <message>
        <source>Each pair meets at least</source>
        <translation>每两方至少交手次数</translation>
    </message>
    <message>
        <source>That was the last one. To change it, press Esc or click it first.</source>
        <translation>这已是最后一格。如需修改，请先按 Esc 或单击它。</translation>
    </message>
    <message>
        <source>Update It Anyway</source>
        <translation>仍然更新</translation>
    </message>
    <message>
        <source>The name must end in .html.</source>
        <translation>文件名必须以 .html 结尾。</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>this competition exists already; to add to it, give it as the first FILE, or give --replace to write over it</source>
        <translation>该比赛已存在；要向其中添加，请把它作为第一个 FILE，要覆盖它，请加上 --replace</translation>
    </message>
    <message>
        <source>Write over a competition that is not the first FILE.</source>
        <translation>覆盖不是第一个 FILE 的比赛。</translation>
    </message>
    <message>
        <source>The highest mark there can be in this subject.</source>
        <translation>该科目的满分。</translation>
    </message>
    <message>
        <source>Show the columns that the file says to leave out.</source>
        <translation>显示文件中设为隐藏的列。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this catalogue&apos;s language, by which presets give their titles</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>the sets in %1 come to %2-%3; write all of them, each with the same side first</source>
        <translation>%1 中各局合计为 %2-%3；请写出每一局，并把同一方写在前面</translation>
    </message>
    <message>
        <source>Where marks are negative, one less than the worst takes the place of 0.</source>
        <translation>有负分的科目以最低成绩减一分代替 0 分。</translation>
    </message>
    <message>
        <source>The full score, or V</source>
        <translation>最高得分（即 V）</translation>
    </message>
    <message>
        <source>The web page was not updated, because it follows %1.</source>
        <translation>网页未更新，因为它跟随的是 %1。</translation>
    </message>
    <message>
        <source>The web page was not updated, because it would show more than before.</source>
        <translation>网页未更新，因为它将比以前显示更多内容。</translation>
    </message>
    <message>
        <source>an event needs a name</source>
        <translation>项目需要一个名称</translation>
    </message>
    <message>
        <source>there is already an event called %1</source>
        <translation>已有名为 %1 的项目</translation>
    </message>
    <message>
        <source>a competition can have at most %1 events</source>
        <translation>一场赛事最多可有 %1 个项目</translation>
    </message>
    <message>
        <source>First event</source>
        <translation>第一个项目</translation>
    </message>
    <message>
        <source>the only event cannot be removed</source>
        <translation>不能删除唯一的项目</translation>
    </message>
    <message>
        <source>the file has events of its own: %1</source>
        <translation>该文件本身包含多个项目：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n new event(s): %1</source>
        <translation>
            <numerusform>%n 个新项目：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fits several events (%2); choose one with --event</source>
        <translation>%1 对应多个项目（%2）；请用 --event 选择一个</translation>
    </message>
    <message>
        <source>the report %1 holds one event; choose one of %2</source>
        <translation>报表 %1 只能包含一个项目；请从 %2 中选择</translation>
    </message>
    <message>
        <source>The present event&apos;s name</source>
        <translation>现有项目的名称</translation>
    </message>
    <message>
        <source>Such as U10</source>
        <translation>例如 U10</translation>
    </message>
    <message>
        <source>The new event&apos;s name</source>
        <translation>新项目的名称</translation>
    </message>
    <message>
        <source>Such as U12</source>
        <translation>例如 U12</translation>
    </message>
    <message>
        <source>give both events a name</source>
        <translation>请为两个项目都起一个名称</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>添加项目</translation>
    </message>
    <message>
        <source>Duplicate Event</source>
        <translation>复制项目</translation>
    </message>
    <message>
        <source>The new event gets the same entrants, rules, fixtures and subjects.</source>
        <translation>新项目沿用相同的参赛者、规则、赛程和科目。</translation>
    </message>
    <message>
        <source>Copy the results and rulings too</source>
        <translation>同时复制成绩和裁定</translation>
    </message>
    <message>
        <source>Rename Event</source>
        <translation>重命名项目</translation>
    </message>
    <message>
        <source>Remove %1, with all its entrants and results?</source>
        <translation>要删除 %1 及其全部参赛者和成绩吗？</translation>
    </message>
    <message>
        <source>Remove event</source>
        <translation>删除项目</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>全部项目</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Into the event %1:</source>
        <translation>导入项目 %1：</translation>
    </message>
    <message>
        <source>As a New Event…</source>
        <translation>作为新项目…</translation>
    </message>
    <message>
        <source>These events start again with the same rules, and with those who did not withdraw: %1.</source>
        <translation>以下项目将以相同的规则和未退赛的参赛者重新开始：%1。</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>项目 %1：</translation>
    </message>
    <message>
        <source>Eve&amp;nts</source>
        <translation>项目(&amp;N)</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>移动项目</translation>
    </message>
    <message>
        <source>&amp;Add Event…</source>
        <translation>添加项目(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Event from a &amp;File…</source>
        <translation>从文件添加项目(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Event…</source>
        <translation>复制项目(&amp;D)…</translation>
    </message>
    <message>
        <source>Re&amp;name Event…</source>
        <translation>重命名项目(&amp;N)…</translation>
    </message>
    <message>
        <source>Move Event &amp;Left</source>
        <translation>左移项目(&amp;L)</translation>
    </message>
    <message>
        <source>Move Event &amp;Right</source>
        <translation>右移项目(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Event…</source>
        <translation>删除项目…</translation>
    </message>
    <message>
        <source>Next &amp;Event</source>
        <translation>下一个项目(&amp;E)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Event</source>
        <translation>上一个项目(&amp;V)</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its event has been removed.</source>
        <translation>它的项目已被删除。</translation>
    </message>
    <message>
        <source>This event is new.</source>
        <translation>这是新增的项目。</translation>
    </message>
    <message>
        <source>This event is gone.</source>
        <translation>该项目已不存在。</translation>
    </message>
    <message>
        <source>say which event this is for with --event (%1), or give --new-event</source>
        <translation>请用 --event 指明所属项目（%1），或使用 --new-event</translation>
    </message>
    <message>
        <source>give the competition first, and then the new event&apos;s file</source>
        <translation>请先给出赛事文件，再给出新项目的文件</translation>
    </message>
    <message>
        <source>give either this or --event</source>
        <translation>此选项与 --event 只能二选一</translation>
    </message>
    <message>
        <source>Keep the later files as a new event of this name.</source>
        <translation>将后面的文件保存为此名称的新项目。</translation>
    </message>
    <message>
        <source>Only this event of a competition that has several.</source>
        <translation>赛事有多个项目时，只处理此项目。</translation>
    </message>
    <message>
        <source>there is no event called %1</source>
        <translation>没有名为 %1 的项目</translation>
    </message>
    <message>
        <source>there is no event called %1; choose from %2</source>
        <translation>没有名为 %1 的项目；可选：%2</translation>
    </message>
    <message>
        <source>Whether the highest or the lowest marks are the best.</source>
        <translation>分数是越高越好还是越低越好。</translation>
    </message>
    <message>
        <source>Leave out a line, or a range such as 7-12. May be repeated.</source>
        <translation>略过一行，或 7-12 这样的范围。可重复使用。</translation>
    </message>
    <message>
        <source>Count a line that looks like a total or a note. May be repeated.</source>
        <translation>计入看似合计或备注的一行。可重复使用。</translation>
    </message>
    <message>
        <source>cannot tell which column is %1</source>
        <translation>无法确定哪一列是%1</translation>
    </message>
    <message>
        <source>this could be read as %1 or as %2</source>
        <translation>此文件既可按%1读取，也可按%2读取</translation>
    </message>
    <message>
        <source>there are more than %1 events, which is the limit</source>
        <translation>项目超过了 %1 个的上限</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n 个项目</numerusform>
        </translation>
    </message>
    <message>
        <source>read as %1; if names look wrong, choose the encoding</source>
        <translation>已按 %1 读取；如果姓名显示有误，请选择编码</translation>
    </message>
    <message>
        <source>read the sheet %1; there are also results in %2</source>
        <translation>已读取工作表%1；%2 中也有成绩</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取%1</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>总分最低者获胜。</translation>
    </message>
    <message>
        <source>Entrants across the top</source>
        <translation>参赛者横向排列</translation>
    </message>
    <message>
        <source>Home shoot-out</source>
        <translation>主队点球</translation>
    </message>
    <message>
        <source>Away shoot-out</source>
        <translation>客队点球</translation>
    </message>
    <message>
        <source>Winner&apos;s name</source>
        <translation>胜方名称</translation>
    </message>
    <message>
        <source>Win, draw or loss</source>
        <translation>胜、平或负</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>一局</translation>
    </message>
    <message>
        <source>Home score in a set</source>
        <translation>主队单局得分</translation>
    </message>
    <message>
        <source>Away score in a set</source>
        <translation>客队单局得分</translation>
    </message>
    <message>
        <source>Home partner</source>
        <translation>主队搭档</translation>
    </message>
    <message>
        <source>Away partner</source>
        <translation>客队搭档</translation>
    </message>
    <message>
        <source>Match number</source>
        <translation>场次编号</translation>
    </message>
    <message>
        <source>Penalty, taken off</source>
        <translation>罚分（扣除）</translation>
    </message>
    <message>
        <source>Rank on this alone</source>
        <translation>仅按此列排名</translation>
    </message>
    <message>
        <source>Total, to check</source>
        <translation>总分（用于核对）</translation>
    </message>
    <message>
        <source>Place, to check</source>
        <translation>名次（用于核对）</translation>
    </message>
    <message>
        <source>%1 stands under no header; give its column one, or clear the cell</source>
        <translation>%1 所在的列没有表头；请为该列添加表头，或清空此单元格</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>计入</translation>
    </message>
    <message>
        <source>it names the rows of the square</source>
        <translation>它是方阵各行的名称</translation>
    </message>
    <message>
        <source>it is a column of the square</source>
        <translation>它是方阵中的一列</translation>
    </message>
    <message>
        <source>the rows from here to line %1 are no cross-table, and are not counted</source>
        <translation>从此处到第 %1 行不是对阵表，不予计入</translation>
    </message>
    <message>
        <source>it holds times of day</source>
        <translation>它是时刻</translation>
    </message>
    <message>
        <source>%1 is taken to be a time of day</source>
        <translation>%1被视为时刻</translation>
    </message>
    <message>
        <source>%1 says who won, but there are no two sides; Podium cannot score games of more than two players from that, and needs a score for each</source>
        <translation>%1给出了胜者，但没有对阵双方；Podium 无法据此为多于两人的比赛计分，需要每人的得分</translation>
    </message>
    <message>
        <source>%1 is not counted as a mark</source>
        <translation>%1未计为分数</translation>
    </message>
    <message>
        <source>%1 is not counted, because cells such as %2 are not numbers</source>
        <translation>%1未计入，因为%2等单元格不是数字</translation>
    </message>
    <message>
        <source>its words tell the rows apart</source>
        <translation>它的文字能区分各行</translation>
    </message>
    <message>
        <source>no other column tells the rows apart</source>
        <translation>没有其他列能区分各行</translation>
    </message>
    <message>
        <source>%1 is taken for the names, and will be printed as such</source>
        <translation>%1被用作姓名，并将照此打印</translation>
    </message>
    <message>
        <source>it holds long numbers</source>
        <translation>它是一长串数字</translation>
    </message>
    <message>
        <source>it holds numbers</source>
        <translation>它是数字</translation>
    </message>
    <message>
        <source>there are no other marks</source>
        <translation>没有其他分数</translation>
    </message>
    <message>
        <source>%1 could be a mark or a school year</source>
        <translation>%1可能是分数，也可能是年级</translation>
    </message>
    <message>
        <source>the table is ranked on %1 alone, because %2</source>
        <translation>仅按%1排名，因为%2</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>its header names something else</source>
        <translation>它的表头另有所指</translation>
    </message>
    <message>
        <source>the table is ranked on %1</source>
        <translation>按%1排名</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>%1 could be a decimal or a number in the thousands</source>
        <translation>%1可能是小数，也可能是带千位分隔符的数</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>句点作小数点</translation>
    </message>
    <message>
        <source>%1 and others in brackets are taken to be discards, and count as 0</source>
        <translation>%1等带括号的数被视为舍弃的成绩，按 0 计</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, but the marks add up to %4, which is what counts</source>
        <translation>%1的%3是 %2，但各项分数之和为 %4，以后者为准</translation>
    </message>
    <message>
        <source>it holds one entrant&apos;s marks</source>
        <translation>它是一名参赛者的分数</translation>
    </message>
    <message>
        <source>%1 is not taken to be an entrant</source>
        <translation>%1未被视为参赛者</translation>
    </message>
    <message>
        <source>it is the sum of the columns from %1 to %2</source>
        <translation>它是%1至%2各列之和</translation>
    </message>
    <message>
        <source>it is unlike the marks</source>
        <translation>它与各项分数不同类</translation>
    </message>
    <message>
        <source>%1 is unlike the marks, and is not counted</source>
        <translation>%1与各项分数不同类，未计入</translation>
    </message>
    <message>
        <source>%1 is unlike the other marks, but is added to them, and changes the order</source>
        <translation>%1与其他分数不同类，但已计入总分并改变了名次</translation>
    </message>
    <message>
        <source>the row %1 is taken to give the most marks that can be had</source>
        <translation>%1这一行被视为满分</translation>
    </message>
    <message>
        <source>%1 is taken to be an entrant, but may be the most marks that can be had</source>
        <translation>%1被视为参赛者，但也可能是满分</translation>
    </message>
    <message>
        <source>Read the first table</source>
        <translation>读取第一张表</translation>
    </message>
    <message>
        <source>it tells one entrant&apos;s rows apart</source>
        <translation>它能区分同一参赛者的各行</translation>
    </message>
    <message>
        <source>each %1 has two rows, whose scores are added up as marks; to count wins, put both sides of a match in one row</source>
        <translation>每个%1有两行，其得分按分数累加；若要统计胜场，请把对阵双方写在同一行</translation>
    </message>
    <message>
        <source>each entrant&apos;s %1 is added up over all their rows, and the highest total wins</source>
        <translation>每名参赛者各行的%1将累加，总分最高者获胜</translation>
    </message>
    <message>
        <source>no column names the entrants, so they are numbered</source>
        <translation>没有姓名列，因此参赛者以序号表示</translation>
    </message>
    <message>
        <source>a list of entrants has no marks</source>
        <translation>参赛者名单不含分数</translation>
    </message>
    <message>
        <source>it stands beside the names</source>
        <translation>它紧挨着姓名</translation>
    </message>
    <message>
        <source>%1 is taken to be the header</source>
        <translation>%1被视为表头</translation>
    </message>
    <message>
        <source>It is an entrant</source>
        <translation>这是参赛者</translation>
    </message>
    <message>
        <source>%1 starts another table, which is ranked as a group of its own</source>
        <translation>从%1起是另一张表，将作为单独的小组排名</translation>
    </message>
    <message>
        <source>%1 takes it off</source>
        <translation>%1扣除了它</translation>
    </message>
    <message>
        <source>%1 counts it</source>
        <translation>%1计入了它</translation>
    </message>
    <message>
        <source>%1 does not count it</source>
        <translation>%1未计入它</translation>
    </message>
    <message>
        <source>it is the sum of the marks</source>
        <translation>它是各项分数之和</translation>
    </message>
    <message>
        <source>Add up the other columns</source>
        <translation>将其他各列相加</translation>
    </message>
    <message>
        <source>Add up all the columns</source>
        <translation>将所有列相加</translation>
    </message>
    <message>
        <source>%1 is counted against each entrant</source>
        <translation>%1按罚分计入每名参赛者</translation>
    </message>
    <message>
        <source>it is not the sum of the other columns</source>
        <translation>它不是其他各列之和</translation>
    </message>
    <message>
        <source>the file&apos;s own places follow it</source>
        <translation>文件中的名次与它一致</translation>
    </message>
    <message>
        <source>these look like places, times or faults, so the lowest total is taken to win</source>
        <translation>这些看起来是名次、用时或失误数，因此按总分最低者获胜</translation>
    </message>
    <message>
        <source>the rows run from the lowest total up, but the highest is taken to win</source>
        <translation>各行按总分从低到高排列，但仍按最高者获胜</translation>
    </message>
    <message>
        <source>%1 gives another order than the sum of the marks, which is what counts</source>
        <translation>%1得出的顺序与分数之和不同，以后者为准</translation>
    </message>
    <message>
        <source>%1 is not counted, so those who are level share a place until the tie is decided</source>
        <translation>%1未计入，因此同分者在裁定前名次并列</translation>
    </message>
    <message>
        <source>its cells are places</source>
        <translation>它的单元格是名次</translation>
    </message>
    <message>
        <source>%1 is read with the day first</source>
        <translation>%1按日在前读取</translation>
    </message>
    <message>
        <source>%1 and %2 are taken to be the two sides&apos; scores in one set</source>
        <translation>%1和%2被视为双方在同一局中的得分</translation>
    </message>
    <message>
        <source>its cells look like scores</source>
        <translation>它的单元格像比分</translation>
    </message>
    <message>
        <source>it is filled only where the scores are level</source>
        <translation>它只在平局时有内容</translation>
    </message>
    <message>
        <source>%1 is taken to be the score, and not the numbers beside the sides</source>
        <translation>比分取自%1，而非双方旁边的数字</translation>
    </message>
    <message>
        <source>of several columns of numbers, %1 and %2 are taken to be the scores</source>
        <translation>在多个数字列中，%1和%2被视为比分</translation>
    </message>
    <message>
        <source>its cells say how the first side did</source>
        <translation>它的单元格表示第一方的胜负</translation>
    </message>
    <message>
        <source>each set needs a column for each side</source>
        <translation>每一局都需要双方各一列</translation>
    </message>
    <message>
        <source>it holds the same names as the other side</source>
        <translation>它与另一方的名称相同</translation>
    </message>
    <message>
        <source>it is the column of names that is left</source>
        <translation>它是剩下的名称列</translation>
    </message>
    <message>
        <source>its cells name two sides</source>
        <translation>它的单元格含有对阵双方</translation>
    </message>
    <message>
        <source>it is one of two columns of names</source>
        <translation>它是两个名称列之一</translation>
    </message>
    <message>
        <source>it is one of four columns of players</source>
        <translation>它是四个选手列之一</translation>
    </message>
    <message>
        <source>these are doubles with changing partners (%1), and Podium cannot rank the players of such matches</source>
        <translation>这是搭档不固定的双打（%1），Podium 无法为此类比赛的选手排名</translation>
    </message>
    <message>
        <source>Rank the pairs</source>
        <translation>按组合排名</translation>
    </message>
    <message>
        <source>this is the match of line %1 again, and is counted once</source>
        <translation>这与第 %1 行是同一场比赛，只计一次</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>两场都计入</translation>
    </message>
    <message>
        <source>this match has the number and the sides of line %1, and both are counted</source>
        <translation>这场比赛的编号和双方与第 %1 行相同，两场均已计入</translation>
    </message>
    <message>
        <source>Leave out line %1</source>
        <translation>略过第 %1 行</translation>
    </message>
    <message>
        <source>0-0 is a draw</source>
        <translation>0-0 是平局</translation>
    </message>
    <message>
        <source>0-0 is still to be played</source>
        <translation>0-0 表示尚未比赛</translation>
    </message>
    <message>
        <source>0-0 is unlike the other scores, and is taken to mean that a match is still to be played</source>
        <translation>0-0 与其他比分不符，被视为尚未比赛</translation>
    </message>
    <message numerus="yes">
        <source>the last %n match(es) all stand at 0-0, and count as draws</source>
        <translation>
            <numerusform>最后 %n 场比赛均为 0-0，已按平局计</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 play in sets of sides that never meet, but are ranked in one table</source>
        <translation>%1和%2分属互不交手的两批队伍，却排在同一张榜中</translation>
    </message>
    <message>
        <source>it says how matches ended</source>
        <translation>它说明比赛如何结束</translation>
    </message>
    <message>
        <source>it sorts the sides into sets that never meet</source>
        <translation>它把各队分成互不交手的几批</translation>
    </message>
    <message>
        <source>the matches of every %1 are counted in one table</source>
        <translation>各%1的比赛都计入同一张榜</translation>
    </message>
    <message>
        <source>Make an event of each</source>
        <translation>各设为一个项目</translation>
    </message>
    <message>
        <source>%1 holds the same names as the sides, and is not counted; Podium cannot score games of more than two sides</source>
        <translation>%1与对阵双方的名称相同，未计入；Podium 无法为多于两方的比赛计分</translation>
    </message>
    <message>
        <source>its cells are dates</source>
        <translation>它的单元格是日期</translation>
    </message>
    <message>
        <source>round %1 is past the limit of %2, so the match is kept without its round</source>
        <translation>第 %1 轮超过了 %2 的上限，因此该场比赛不带轮次</translation>
    </message>
    <message>
        <source>%1 is not the score of a set</source>
        <translation>%1不是一局的比分</translation>
    </message>
    <message>
        <source>%1 is not a win, a draw or a loss</source>
        <translation>%1不是胜、平或负</translation>
    </message>
    <message>
        <source>the sets come to %1, but the score is %2 and is what counts</source>
        <translation>各局合计为 %1，但比分是 %2，以比分为准</translation>
    </message>
    <message>
        <source>%1 is named as the winner, but the score says otherwise and is what counts</source>
        <translation>胜者写的是%1，但与比分不符，以比分为准</translation>
    </message>
    <message>
        <source>%1 is neither of the two sides</source>
        <translation>%1不是对阵双方中的任何一方</translation>
    </message>
    <message>
        <source>%1 is read as a shoot-out, which decides a level score</source>
        <translation>%1被视为点球大战，用于决出平局的胜负</translation>
    </message>
    <message>
        <source>%1 is not understood, and the score beside it counts</source>
        <translation>无法理解%1，其旁边的比分已计入</translation>
    </message>
    <message>
        <source>Podium wrote this column</source>
        <translation>此列由 Podium 写出</translation>
    </message>
    <message numerus="yes">
        <source>; %n more row(s) differ</source>
        <translation>
            <numerusform>；另有 %n 行不符</numerusform>
        </translation>
    </message>
    <message>
        <source>by the file&apos;s own %1, %2 is ahead of %3, but by its results and these rules it is the other way round</source>
        <translation>按文件中的%1，%2排在%3之前，但按成绩和当前规则恰好相反</translation>
    </message>
    <message>
        <source>nothing shows what it holds</source>
        <translation>无法看出它的含义</translation>
    </message>
    <message>
        <source>its header names something that does not count here</source>
        <translation>它的表头所指的内容在此不计</translation>
    </message>
    <message>
        <source>it stands beside the table</source>
        <translation>它在表格之外</translation>
    </message>
    <message>
        <source>it was chosen</source>
        <translation>由用户指定</translation>
    </message>
    <message>
        <source>its header says so</source>
        <translation>表头如此</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Read it as %1</source>
        <translation>作为%1读取</translation>
    </message>
    <message>
        <source>The highest wins</source>
        <translation>最高者获胜</translation>
    </message>
    <message>
        <source>The lowest wins</source>
        <translation>最低者获胜</translation>
    </message>
    <message>
        <source>Leave the row out</source>
        <translation>略过此行</translation>
    </message>
    <message>
        <source>Leave the rows out</source>
        <translation>略过这些行</translation>
    </message>
    <message>
        <source>the formula in %1 was never calculated; open the workbook in a spreadsheet, recalculate it and save it again</source>
        <translation>%1 中的公式从未计算过；请用电子表格软件打开工作簿，重新计算后保存</translation>
    </message>
    <message>
        <source>%1 holds the error %2; correct it in the spreadsheet</source>
        <translation>%1 含有错误值 %2；请在电子表格软件中更正</translation>
    </message>
    <message>
        <source>the workbook has a password; in the spreadsheet, save a copy without one</source>
        <translation>工作簿带有密码；请在电子表格软件中另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>this is not an XLSX, ODS or Excel 97–2003 workbook; in the spreadsheet, choose Save As and then XLSX or CSV</source>
        <translation>这不是 XLSX、ODS 或 Excel 97–2003 工作簿；请在电子表格软件中选择“另存为”，存为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>too many cells are merged or repeated; save the sheet as CSV</source>
        <translation>合并或重复的单元格过多；请将工作表另存为 CSV</translation>
    </message>
    <message>
        <source>%1 is merged across several columns, and counts only in the first</source>
        <translation>%1 跨多列合并，只计入第一列</translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden row(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>已忽略 %n 个隐藏行，从 %2 的 %1 开始；只读取电子表格软件中显示的内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n hidden column(s), starting with %1 in %2; only what the spreadsheet shows is read</source>
        <translation>
            <numerusform>已忽略 %n 个隐藏列，从 %2 的 %1 开始；只读取电子表格软件中显示的内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out %n row(s) of nothing but errors, starting with %1 in %2</source>
        <translation>
            <numerusform>已忽略 %n 个只含错误值的行，从 %2 的 %1 开始</numerusform>
        </translation>
    </message>
    <message>
        <source>left out the cells beside the table that have no header, starting with %1 in %2</source>
        <translation>已忽略表格旁边没有表头的单元格，从 %2 的 %1 开始</translation>
    </message>
    <message>
        <source>the sheet %1 cannot be read: %2</source>
        <translation>无法读取工作表 %1：%2</translation>
    </message>
    <message>
        <source>Or drop one here: Podium, CSV or a workbook</source>
        <translation>或拖放到此处：Podium、CSV 或工作簿</translation>
    </message>
    <message>
        <source>What a score of 0-0 stands for.</source>
        <translation>比分 0-0 的含义。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>sheet %1</source>
        <translation>工作表%1</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>表头在第 %1 行</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>rules %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>This is a Podium file, and is read as it was saved.</source>
        <translation>这是 Podium 文件，将按保存时的原样读取。</translation>
    </message>
    <message>
        <source>Show how a file is read: each column&apos;s role, and why.</source>
        <translation>显示文件的读取方式：每一列的用途及原因。</translation>
    </message>
    <message>
        <source>FILE is a .podium file, CSV, TSV, XLSX, ODS, XLS or contest text; - is standard input.</source>
        <translation>FILE 可以是 .podium 文件、CSV、TSV、XLSX、ODS、XLS 或竞赛题格式文本；- 表示标准输入。</translation>
    </message>
    <message>
        <source>%1 holds results too, and is not counted</source>
        <translation>%1也含有比分，未计入</translation>
    </message>
    <message>
        <source>a subject of this competition</source>
        <translation>本比赛的科目</translation>
    </message>
    <message>
        <source>the column for %1?</source>
        <translation>是 %1 的成绩列吗？</translation>
    </message>
    <message>
        <source>which subject is this column for?</source>
        <translation>这一列属于哪个科目？</translation>
    </message>
    <message>
        <source>not in the competition</source>
        <translation>不在比赛中</translation>
    </message>
    <message>
        <source>there is no subject called %1; is it %2?</source>
        <translation>没有名为 %1 的科目；是 %2 吗？</translation>
    </message>
    <message>
        <source>another column is for %1 already</source>
        <translation>已有另一列属于 %1</translation>
    </message>
    <message>
        <source>the rules weigh subjects differently; what does this one weigh?</source>
        <translation>规则中各科权重不同；这一科的权重是多少？</translation>
    </message>
    <message>
        <source>several entrants have an ID like this</source>
        <translation>多名参赛者有类似的编号</translation>
    </message>
    <message>
        <source>the same in both</source>
        <translation>两边相同</translation>
    </message>
    <message>
        <source>the file has an earlier copy</source>
        <translation>文件中的是较早的版本</translation>
    </message>
    <message>
        <source>changed only in the file</source>
        <translation>仅在文件中有更改</translation>
    </message>
    <message>
        <source>changed both here and in the file</source>
        <translation>此处和文件中都有更改</translation>
    </message>
    <message>
        <source>the file has rulings that merging would drop</source>
        <translation>文件中有合并时会丢弃的裁定</translation>
    </message>
    <message>
        <source>the file has other results, and may be the older</source>
        <translation>文件中的结果不同，而且可能较旧</translation>
    </message>
    <message>
        <source>no result is contradicted</source>
        <translation>没有相互矛盾的结果</translation>
    </message>
    <message>
        <source>the file would replace %1 of its %2 marks</source>
        <translation>文件将替换其 %2 个分数中的 %1 个</translation>
    </message>
    <message>
        <source>%1 on %2 is another match than on %3, so both count</source>
        <translation>%2 的 %1 与 %3 的不是同一场，因此两场都计入</translation>
    </message>
    <message>
        <source>Merge the file&apos;s results</source>
        <translation>合并文件中的结果</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>即 %1</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>%1 的分数</translation>
    </message>
    <message>
        <source>Add as a new entrant</source>
        <translation>添加为新参赛者</translation>
    </message>
    <message>
        <source>Add as a new subject</source>
        <translation>添加为新科目</translation>
    </message>
    <message>
        <source>Keep the copy that is here</source>
        <translation>保留此处的版本</translation>
    </message>
    <message>
        <source>Keep them, and fill only the gaps</source>
        <translation>保留原分数，只填补空缺</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Take the file&apos;s copy whole</source>
        <translation>完全采用文件中的版本</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>taken from the file: %1</source>
        <translation>取自文件：%1</translation>
    </message>
    <message>
        <source>only the first %1 unknown names were checked for misspellings</source>
        <translation>只检查了前 %1 个未知姓名的拼写</translation>
    </message>
    <message>
        <source>several entrants fit</source>
        <translation>有多名参赛者符合</translation>
    </message>
    <message>
        <source>two rows of the file both fit %1</source>
        <translation>文件中有两行都对应 %1</translation>
    </message>
    <message>
        <source>%1 or %2?</source>
        <translation>%1 还是 %2？</translation>
    </message>
    <message>
        <source>like %1, who has another row of the file</source>
        <translation>与 %1 相似，但其在文件中另有一行</translation>
    </message>
    <message>
        <source>%1, whose ID is %2?</source>
        <translation>是编号为 %2 的 %1 吗？</translation>
    </message>
    <message>
        <source>%1, of %2?</source>
        <translation>是 %2 的 %1 吗？</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>是 %1 吗？</translation>
    </message>
    <message>
        <source>%1, same school?</source>
        <translation>是同校的 %1 吗？</translation>
    </message>
    <message>
        <source>%1, same club?</source>
        <translation>是同一俱乐部的 %1 吗？</translation>
    </message>
    <message>
        <source>accepted in an earlier import</source>
        <translation>已在之前的导入中确认</translation>
    </message>
    <message>
        <source>the same name, written another way</source>
        <translation>同一姓名的另一种写法</translation>
    </message>
    <message numerus="yes">
        <source>%n more event(s) change.</source>
        <translation>
            <numerusform>另有 %n 个项目发生变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the names that are like nobody&apos;s, with their results</source>
        <translation>添加与任何人都不相似的姓名及其结果</translation>
    </message>
    <message>
        <source>What changes is listed here as you answer.</source>
        <translation>回答问题后，变化将列在这里。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n Suggestion(s)</source>
        <translation>
            <numerusform>接受 %n 条建议</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) to answer before importing.</source>
        <translation>
            <numerusform>导入前还有 %n 个问题需要回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Another Entrant…</source>
        <translation>其他参赛者…</translation>
    </message>
    <message>
        <source>Another Subject…</source>
        <translation>其他科目…</translation>
    </message>
    <message>
        <source>Another Subject</source>
        <translation>其他科目</translation>
    </message>
    <message>
        <source>Another Weight…</source>
        <translation>其他权重…</translation>
    </message>
    <message>
        <source>Another Weight</source>
        <translation>其他权重</translation>
    </message>
    <message>
        <source>Another Entrant</source>
        <translation>其他参赛者</translation>
    </message>
    <message>
        <source>Who is %1?</source>
        <translation>%1 是谁？</translation>
    </message>
    <message>
        <source>Name or ID</source>
        <translation>姓名或编号</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>a result</comment>
        <translation>更改</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a result</comment>
        <translation>新增</translation>
    </message>
    <message>
        <source>Subject or round</source>
        <translation>科目或轮次</translation>
    </message>
    <message>
        <source>This competition</source>
        <translation>本比赛</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>give it as %1</source>
        <translation>请按 %1 的形式给出</translation>
    </message>
    <message>
        <source>Add them even if they are bare IDs or near spellings.</source>
        <translation>即使只有编号或拼写相近，也添加他们。</translation>
    </message>
    <message>
        <source>Take a name in a later file for this entrant. May be repeated.</source>
        <translation>将后续文件中的某个姓名视为此参赛者。可重复使用。</translation>
    </message>
    <message>
        <source>Add this name as a new entrant. May be repeated.</source>
        <translation>将此姓名添加为新参赛者。可重复使用。</translation>
    </message>
    <message>
        <source>Leave this name out, with its results. May be repeated.</source>
        <translation>忽略此姓名及其结果。可重复使用。</translation>
    </message>
    <message>
        <source>Take the likeliest entrant for each name, and subject for each column.</source>
        <translation>为每个姓名采用最可能的参赛者，为每一列采用最可能的科目。</translation>
    </message>
    <message>
        <source>The subject that a column, or a file of one column, is for. May be repeated.</source>
        <translation>某一列或只有一列的文件所属的科目。可重复使用。</translation>
    </message>
    <message>
        <source>What a subject weighs. May be repeated.</source>
        <translation>某科目的权重。可重复使用。</translation>
    </message>
    <message>
        <source>Let a file replace most of this subject&apos;s marks.</source>
        <translation>允许文件替换此科目的大部分分数。</translation>
    </message>
    <message>
        <source>Let such a file only fill the gaps in this subject.</source>
        <translation>只让这样的文件填补此科目的空缺。</translation>
    </message>
    <message>
        <source>Where two saved copies of an event differ: take, merge or keep.</source>
        <translation>当一个项目的两个已保存版本不同时：take、merge 或 keep。</translation>
    </message>
    <message>
        <source>these weights go by the order of the subjects, unless --weight names them: %1</source>
        <translation>除非用 --weight 指定，这些权重按科目顺序分配：%1</translation>
    </message>
    <message>
        <source>--accept-likely takes each suggestion that has no rival</source>
        <translation>--accept-likely 会采用每条唯一的建议</translation>
    </message>
    <message>
        <source>the rows from here to the header on line %1 are not counted</source>
        <translation>从此处到第 %1 行表头之间的各行不予计入</translation>
    </message>
    <message>
        <source>%1 is in an earlier table too, and is taken to be another entrant</source>
        <translation>%1也出现在前面的表中，被视为另一名参赛者</translation>
    </message>
    <message>
        <source>it stands before the names</source>
        <translation>它位于姓名之前</translation>
    </message>
    <message>
        <source>it stands among the marks</source>
        <translation>它位于各项分数之间</translation>
    </message>
    <message>
        <source>%1 is counted as a mark, because it stands among them</source>
        <translation>%1位于各项分数之间，因此计为分数</translation>
    </message>
    <message>
        <source>the row %1 names no subject, and is not counted</source>
        <translation>%1这一行没有科目名称，未计入</translation>
    </message>
    <message>
        <source>it is the column before it, in per cent</source>
        <translation>它是前一列的百分比形式</translation>
    </message>
    <message>
        <source>%1 seems to give a weight, but the marks are added as they stand; weights are set in the rules</source>
        <translation>%1似乎给出了权重，但分数按原值相加；权重请在规则中设置</translation>
    </message>
    <message>
        <source>%1 and %2 are added up with the rest, though they seem to measure different things</source>
        <translation>%1和%2似乎衡量的不是同一类事物，却与其他列一并相加</translation>
    </message>
    <message>
        <source>%1 is read as one name</source>
        <translation>%1被读作一个名称</translation>
    </message>
    <message>
        <source>Split at colons</source>
        <translation>按冒号分列</translation>
    </message>
    <message>
        <source>a table with other columns starts here; give both tables the same columns, or read one at a time</source>
        <translation>从此处起是一张列不同的表；请统一两张表的列，或分别读取</translation>
    </message>
    <message>
        <source>Read from here</source>
        <translation>从此处读取</translation>
    </message>
    <message>
        <source>these may be grades of which 1 is the best, but the highest total is taken to win</source>
        <translation>这些可能是以 1 为最优的等级，但目前按总分最高者获胜</translation>
    </message>
    <message>
        <source>it tells cups and friendlies from the league</source>
        <translation>它区分杯赛、友谊赛与联赛</translation>
    </message>
    <message>
        <source>%1 is named as the winner, so this score and others like it are read the other way round</source>
        <translation>胜者为%1，因此此类比分按相反顺序读取</translation>
    </message>
    <message>
        <source>the remark %1 is not acted on; if it changes the result, enter that</source>
        <translation>备注%1未作处理；如果它影响赛果，请另行录入</translation>
    </message>
    <message>
        <source>%1 and %2 are level, though the file places the first ahead; decide the tie if that stands</source>
        <translation>%1和%2成绩相同，但文件把前者排在前面；如应以此为准，请裁定这一并列</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>%1所在列</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Leave Row Out</source>
        <translation>忽略此行</translation>
    </message>
    <message>
        <source>Line %1: left out</source>
        <translation>第 %1 行：忽略</translation>
    </message>
    <message>
        <source>Count Row</source>
        <translation>计入此行</translation>
    </message>
    <message>
        <source>Line %1: counted</source>
        <translation>第 %1 行：计入</translation>
    </message>
    <message>
        <source>Use as Header</source>
        <translation>用作表头</translation>
    </message>
    <message>
        <source>Line %1: the header</source>
        <translation>第 %1 行：表头</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>尚未进行</translation>
    </message>
    <message>
        <source>If the table is right, import it as it is.</source>
        <translation>如果排名无误，可直接导入。</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>您的选择</translation>
    </message>
    <message>
        <source>More Settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Your file. Above each column, pick what it holds.</source>
        <translation>您的文件。请在每列上方选择该列的内容。</translation>
    </message>
    <message>
        <source>The table that it gives</source>
        <translation>得出的排名</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>不再记住</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>As for the last file with this header</source>
        <translation>与上一个表头相同的文件一致</translation>
    </message>
    <message>
        <source>Which total wins</source>
        <translation>获胜总分</translation>
    </message>
    <message>
        <source>0-0 means</source>
        <translation>0-0 表示</translation>
    </message>
    <message>
        <source>There is no table yet. Settle what is marked in red, or change the roles above the columns.</source>
        <translation>尚无排名。请处理标红的内容，或更改各列上方的用途。</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>In another layout:</source>
        <translation>其他布局：</translation>
    </message>
    <message>
        <source>Read like the last file with this header.</source>
        <translation>已按上一个表头相同的文件的方式读取。</translation>
    </message>
    <message>
        <source>Not on it yet: %1.</source>
        <translation>尚未在网页上：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be the end of a game to %2, which is won by two clear points</source>
        <translation>%1 不可能是 %2 分制一局的终局比分，须领先两分获胜</translation>
    </message>
    <message>
        <source>that is more than one game; for longer matches, change the rules (best-of)</source>
        <translation>这不止一盘棋；如为多盘对抗，请修改规则（best-of）</translation>
    </message>
    <message>
        <source>a match that is the best of %1 ends when one side has won %2; for another length, change the rules (best-of)</source>
        <translation>%1 局制的比赛在一方赢得 %2 局时结束；如为其他赛制，请修改规则（best-of）</translation>
    </message>
    <message>
        <source>a match can have at most %1 games, each to at most %2 points</source>
        <translation>一场比赛最多 %1 局，每局最多 %2 分</translation>
    </message>
    <message>
        <source>a game to %1 cannot end at %2 at the latest</source>
        <translation>%1 分制的一局不能在 %2 分封顶</translation>
    </message>
    <message>
        <source>a match that needs a winner must be the best of an odd number of games</source>
        <translation>必须分出胜负的比赛，局数应为奇数</translation>
    </message>
    <message>
        <source>GW</source>
        <comment>games won</comment>
        <translation>胜局</translation>
    </message>
    <message>
        <source>games won</source>
        <translation>胜局数</translation>
    </message>
    <message>
        <source>GL</source>
        <comment>games lost</comment>
        <translation>负局</translation>
    </message>
    <message>
        <source>games lost</source>
        <translation>负局数</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>game difference</comment>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in table tennis or badminton</comment>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>game ratio</comment>
        <translation>局比率</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in table tennis or badminton</comment>
        <translation>胜负局比率</translation>
    </message>
    <message>
        <source>Best of %1, to %2.</source>
        <translation>%1 局制，每局 %2 分。</translation>
    </message>
    <message>
        <source>GR</source>
        <comment>in tennis</comment>
        <translation>局比率</translation>
    </message>
    <message>
        <source>game ratio</source>
        <comment>in tennis</comment>
        <translation>胜负局比率</translation>
    </message>
    <message>
        <source>GD</source>
        <comment>in tennis</comment>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>game difference</source>
        <comment>in tennis</comment>
        <translation>净胜局</translation>
    </message>
    <message>
        <source>RD</source>
        <translation>净胜分</translation>
    </message>
    <message>
        <source>rally difference</source>
        <translation>净胜小分</translation>
    </message>
    <message>
        <source>A match is the best of</source>
        <translation>每场最多局数</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A game or set goes to</source>
        <translation>每局分数</translation>
    </message>
    <message>
        <source>It ends at the latest at</source>
        <translation>封顶分数</translation>
    </message>
    <message>
        <source>The deciding one may go to</source>
        <translation>决胜局分数</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Type the games, as in %1, or only how many each side won.</source>
        <translation>请输入各局比分（如 %1），或只输入双方各胜几局。</translation>
    </message>
    <message>
        <source>Table tennis and the like: the games, or the points of whoever lost each</source>
        <translation>乒乓球等：各局比分，或每局负方的得分</translation>
    </message>
    <message>
        <source>a knockout match needs a winner; add the penalties, as in %1</source>
        <translation>淘汰赛必须分出胜负；请加上点球比分，例如 %1</translation>
    </message>
    <message>
        <source>that leaves the tie level; add the penalties to the last leg, as in %1</source>
        <translation>这样总比分仍然相同；请在最后一回合加上点球比分，例如 %1</translation>
    </message>
    <message>
        <source>the scores decide it the other way, so there can be no shoot-out</source>
        <translation>比分已判定另一方获胜，不可能有点球大战</translation>
    </message>
    <message>
        <source>the file holds a knockout, but this stage is none</source>
        <translation>文件内容是淘汰赛，但本阶段不是</translation>
    </message>
    <message>
        <source>the file has matches that are not in the bracket; name their rounds in it</source>
        <translation>文件中有不在对阵表里的比赛；请在文件中注明其轮次</translation>
    </message>
    <message>
        <source>an event can have at most %1 stages</source>
        <translation>一个项目最多可有 %1 个阶段</translation>
    </message>
    <message>
        <source>a knockout has no points to adjust</source>
        <translation>淘汰赛没有可调整的积分</translation>
    </message>
    <message>
        <source>it is not yet known who plays this one</source>
        <translation>本场的对阵双方尚未确定</translation>
    </message>
    <message>
        <source>who plays here follows from the draw and the results</source>
        <translation>本场对阵由抽签和比赛结果决定</translation>
    </message>
    <message>
        <source>%1 is not in the draw; type the name into the first round</source>
        <translation>%1 不在签表中；请在首轮输入该名称</translation>
    </message>
    <message>
        <source>%1 is not in the draw</source>
        <translation>%1 不在签表中</translation>
    </message>
    <message>
        <source>by these rules %1 would go through, but the draw has others</source>
        <translation>按这些规则应由 %1 晋级，但签表中是其他参赛者</translation>
    </message>
    <message>
        <source>set aside, because its sides no longer meet there: %1</source>
        <translation>已搁置，因为双方不再在此相遇：%1</translation>
    </message>
    <message>
        <source>%1 are above %2 on %3.</source>
        <translation>%1 凭%3排在 %2 之前。</translation>
    </message>
    <message>
        <source>%1 is above %2 on %3.</source>
        <translation>%1 凭%3排在 %2 之前。</translation>
    </message>
    <message>
        <source>%1 is not in this stage</source>
        <translation>%1 未参加本阶段</translation>
    </message>
    <message>
        <source>No champion yet.</source>
        <translation>冠军尚未产生。</translation>
    </message>
    <message>
        <source>The title is open again.</source>
        <translation>冠军归属重新变为未定。</translation>
    </message>
    <message>
        <source>one is a knockout and the other is not, so they cannot be compared</source>
        <translation>一个是淘汰赛而另一个不是，无法比较</translation>
    </message>
    <message>
        <source>behind %1 on %2</source>
        <translation>因%2落后于 %1</translation>
    </message>
    <message>
        <source>behind on %1</source>
        <translation>因%1落后</translation>
    </message>
    <message>
        <source>the best third</source>
        <translation>成绩最好的小组第三</translation>
    </message>
    <message>
        <source>the second best third</source>
        <translation>排名第二的小组第三</translation>
    </message>
    <message>
        <source>the third best third</source>
        <translation>排名第三的小组第三</translation>
    </message>
    <message>
        <source>the fourth best third</source>
        <translation>排名第四的小组第三</translation>
    </message>
    <message>
        <source>the fifth best third</source>
        <translation>排名第五的小组第三</translation>
    </message>
    <message>
        <source>the sixth best third</source>
        <translation>排名第六的小组第三</translation>
    </message>
    <message>
        <source>number %1 of those in place %2</source>
        <translation>各组第 %2 名中的第 %1 位</translation>
    </message>
    <message>
        <source>%1: still to play, against %2.</source>
        <translation>%1：尚未比赛，对手是 %2。</translation>
    </message>
    <message>
        <source>%1: still to play.</source>
        <translation>%1：尚未比赛。</translation>
    </message>
    <message>
        <source>%1: won against %2.</source>
        <translation>%1：战胜 %2。</translation>
    </message>
    <message>
        <source>%1: won.</source>
        <translation>%1：获胜。</translation>
    </message>
    <message>
        <source>%1: lost to %2.</source>
        <translation>%1：负于 %2。</translation>
    </message>
    <message>
        <source>%1: lost.</source>
        <translation>%1：告负。</translation>
    </message>
    <message>
        <source>Those who go out earlier are placed by round, and then as they were seeded.</source>
        <translation>较早被淘汰者先按轮次、再按种子顺序排名。</translation>
    </message>
    <message>
        <source>Those who go out in one round share a place.</source>
        <translation>同一轮被淘汰者名次并列。</translation>
    </message>
    <message>
        <source>Through to the next stage.</source>
        <translation>晋级下一阶段。</translation>
    </message>
    <message>
        <source>Through as %1.</source>
        <translation>以%1的身份晋级。</translation>
    </message>
    <message>
        <source>Out as %1.</source>
        <translation>以%1的身份出局。</translation>
    </message>
    <message>
        <source>Out as %1, %2.</source>
        <translation>以%1的身份出局，%2。</translation>
    </message>
    <message>
        <source>Out.</source>
        <translation>出局。</translation>
    </message>
    <message>
        <source>Out, %1.</source>
        <translation>出局，%1。</translation>
    </message>
    <message>
        <source>%1: the place is not settled yet.</source>
        <translation>%1：名次尚未确定。</translation>
    </message>
    <message>
        <source>%1: no place.</source>
        <translation>%1：没有名次。</translation>
    </message>
    <message>
        <source>%1: exempt.</source>
        <translation>%1：免赛。</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>%1: the marks of %2</source>
        <translation>%1：%2 的成绩</translation>
    </message>
    <message>
        <source>%1: %2 in place of %3</source>
        <translation>%1：%2 取代 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) in a later stage change hands.</source>
        <translation>
            <numerusform>后续阶段有 %n 个席位易主。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later result(s) are set aside.</source>
        <translation>
            <numerusform>%n 个后续结果被搁置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) count again.</source>
        <translation>
            <numerusform>%n 个结果重新生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>已搁置：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 个小组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n 个小组</numerusform>
        </translation>
    </message>
    <message>
        <source>starting with: %1</source>
        <translation>首轮为%1</translation>
    </message>
    <message numerus="yes">
        <source>%n bye(s)</source>
        <translation>
            <numerusform>%n 个轮空</numerusform>
        </translation>
    </message>
    <message>
        <source>a fencing file can have at most %1 MB</source>
        <translation>击剑文件最大为 %1 MB</translation>
    </message>
    <message>
        <source>a fencer needs a name, and an ID that no other has</source>
        <translation>每名选手都需要姓名和唯一的编号</translation>
    </message>
    <message>
        <source>the file lists no fencers</source>
        <translation>文件中没有选手</translation>
    </message>
    <message>
        <source>there is no fencer with the ID %1</source>
        <translation>没有编号为 %1 的选手</translation>
    </message>
    <message>
        <source>a bout needs two different fencers</source>
        <translation>一场比赛需要两名不同的选手</translation>
    </message>
    <message>
        <source>%1 is not the size of a table</source>
        <translation>%1 不是有效的对阵表规模</translation>
    </message>
    <message>
        <source>these matches fit no bracket</source>
        <translation>这些比赛无法构成对阵表</translation>
    </message>
    <message>
        <source>Podium cannot score team fencing; it reads the files of individual events</source>
        <translation>Podium 不能为击剑团体赛计分，只能读取个人赛文件</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n 个阶段</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>it names the rounds of a knockout</source>
        <translation>该列是淘汰赛的轮次名称</translation>
    </message>
    <message>
        <source>%1 plays in a later stage, but not in the first</source>
        <translation>%1 参加了后续阶段，却未参加第一阶段</translation>
    </message>
    <message>
        <source>this round is not one of the main bracket, and its matches are left out</source>
        <translation>该轮不属于正赛对阵表，其比赛未被导入</translation>
    </message>
    <message>
        <source>%1: %2 has a second opponent in this round</source>
        <translation>%1：%2 在本轮有第二个对手</translation>
    </message>
    <message>
        <source>%1: there are too many of these for one bracket; give each competition an event of its own</source>
        <translation>%1：场次过多，一张对阵表容纳不下；请为每项比赛单独建立项目</translation>
    </message>
    <message>
        <source>%1 is taken to have won a level tie, since it plays in the next round</source>
        <translation>%1 参加了下一轮，因此被视为赢得了这场平局的对决</translation>
    </message>
    <message>
        <source>Best thirds</source>
        <translation>成绩最好的小组第三</translation>
    </message>
    <message>
        <source>Best in place %1</source>
        <translation>成绩最好的小组第 %1 名</translation>
    </message>
    <message numerus="yes">
        <source>In the larger groups, only results among the first %n count here.</source>
        <translation>
            <numerusform>人数较多的小组在此只计前 %n 名之间的成绩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Final ranking</source>
        <translation>最终排名</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Winner</source>
        <comment>of a knockout</comment>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一场：%1</translation>
    </message>
    <message>
        <source>The last match was awarded without play</source>
        <translation>最后一场比赛不战而决</translation>
    </message>
    <message>
        <source>The draw is not complete yet</source>
        <translation>签表尚未完整</translation>
    </message>
    <message>
        <source>Nobody has won</source>
        <translation>无人获胜</translation>
    </message>
    <message>
        <source>Both sides forfeited the last match</source>
        <translation>最后一场比赛双方均弃权</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>晋级轮次</translation>
    </message>
    <message>
        <source>How far each has come</source>
        <translation>各参赛者晋级到的轮次</translation>
    </message>
    <message>
        <source>Excluded or withdrawn, without a place: %1.</source>
        <translation>被取消资格或退赛，不计名次：%1。</translation>
    </message>
    <message>
        <source>The points include %1% of those from the stage before.</source>
        <translation>积分包含上一阶段积分的 %1%。</translation>
    </message>
    <message>
        <source>A tie to settle: %1</source>
        <translation>待裁定的并列：%1</translation>
    </message>
    <message>
        <source>Level on every criterion, and the next stage is waiting</source>
        <translation>各项标准均相同，下一阶段正在等待</translation>
    </message>
    <message>
        <source>Going through: %1</source>
        <translation>晋级：%1</translation>
    </message>
    <message>
        <source>%1 of %2 are through</source>
        <translation>%2 名中已有 %1 名晋级</translation>
    </message>
    <message>
        <source>%1 is through</source>
        <translation>%1 已晋级</translation>
    </message>
    <message>
        <source>%1 are through</source>
        <translation>%1 已晋级</translation>
    </message>
    <message>
        <source>Certain of the next stage</source>
        <translation>已确定晋级下一阶段</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>晋级</translation>
    </message>
    <message>
        <source>a knockout has no home or away table, and none for an earlier round</source>
        <translation>淘汰赛没有主客场积分榜，也没有此前轮次的积分榜</translation>
    </message>
    <message>
        <source>w/o</source>
        <comment>a walkover, in a bracket</comment>
        <translation>不战胜</translation>
    </message>
    <message>
        <source>%1 (a)</source>
        <comment>won on away goals</comment>
        <translation>%1（客）</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>对阵表</translation>
    </message>
    <message>
        <source>one list cannot hold the marks of several stages; choose one with --stage</source>
        <translation>一份列表无法容纳多个阶段的成绩；请用 --stage 选择一个</translation>
    </message>
    <message>
        <source>FIE XML holds only pools without draws, and tables of single bouts</source>
        <translation>FIE XML 只能保存没有平局的小组赛和单场决胜的对阵表</translation>
    </message>
    <message>
        <source>a share from &quot;1%&quot; to &quot;100%&quot;</source>
        <translation>&quot;1%&quot; 到 &quot;100%&quot; 之间的比例</translation>
    </message>
    <message>
        <source>%1 is not a slot; write it as A1, 3rd, a seed&apos;s number or bye</source>
        <translation>%1 不是签位；请写成 A1、3rd、种子序号或 bye</translation>
    </message>
    <message>
        <source>a list of pairs, such as [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</source>
        <translation>对阵列表，例如 [[&quot;A1&quot;, &quot;B2&quot;], [&quot;B1&quot;, &quot;A2&quot;]]</translation>
    </message>
    <message>
        <source>a first round has 1, 2, 4, 8 or more pairs, doubling; fill it up with &quot;bye&quot;</source>
        <translation>首轮应有 1、2、4、8……组对阵；请用 &quot;bye&quot; 补足</translation>
    </message>
    <message>
        <source>the stage&apos;s rules are not for its kind of play</source>
        <translation>该阶段的规则不适用于其赛制</translation>
    </message>
    <message>
        <source>one of top, share and each-group, and only the last takes best-next</source>
        <translation>top、share 和 each-group 之一，只有最后一个可带 best-next</translation>
    </message>
    <message>
        <source>a table such as {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}}</source>
        <translation>形如 {&quot;ABCD&quot;: {&quot;B1&quot;: &quot;A3&quot;}} 的表</translation>
    </message>
    <message>
        <source>an object, and at most %1 stages deep</source>
        <translation>一个对象，最多嵌套 %1 个阶段</translation>
    </message>
    <message>
        <source>Final</source>
        <comment>the last match</comment>
        <translation>决赛</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>半决赛</translation>
    </message>
    <message>
        <source>Quarter-final</source>
        <translation>四分之一决赛</translation>
    </message>
    <message>
        <source>Table of %1</source>
        <translation>%1 表</translation>
    </message>
    <message>
        <source>Round of 16</source>
        <translation>八分之一决赛</translation>
    </message>
    <message>
        <source>Round of %1</source>
        <translation>%1 强赛</translation>
    </message>
    <message>
        <source>Losers&apos; round %1</source>
        <translation>败者组第 %1 轮</translation>
    </message>
    <message>
        <source>Grand final</source>
        <translation>总决赛</translation>
    </message>
    <message>
        <source>Deciding final</source>
        <translation>总决赛加赛</translation>
    </message>
    <message>
        <source>Places %1 to %2</source>
        <translation>第 %1 至 %2 名排位赛</translation>
    </message>
    <message>
        <source>Third place</source>
        <comment>the match for it</comment>
        <translation>季军赛</translation>
    </message>
    <message>
        <source>For place %1</source>
        <translation>争第 %1 名</translation>
    </message>
    <message>
        <source>Winners&apos; final</source>
        <translation>胜者组决赛</translation>
    </message>
    <message>
        <source>%1, leg %2</source>
        <translation>%1，第 %2 回合</translation>
    </message>
    <message>
        <source>To be drawn</source>
        <translation>待抽签</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>%1 号种子</translation>
    </message>
    <message>
        <source>%2. in %1</source>
        <comment>a place in a group</comment>
        <translation>%1第 %2 名</translation>
    </message>
    <message>
        <source>A best third</source>
        <translation>晋级的小组第三</translation>
    </message>
    <message>
        <source>A best in place %1</source>
        <translation>晋级的小组第 %1 名</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1，第 %2 名</translation>
    </message>
    <message>
        <source>Winner %1</source>
        <translation>第 %1 场胜者</translation>
    </message>
    <message>
        <source>Loser %1</source>
        <translation>第 %1 场负者</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>小组赛</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>小组赛</translation>
    </message>
    <message>
        <source>Final round</source>
        <translation>决赛轮</translation>
    </message>
    <message>
        <source>Direct elimination</source>
        <translation>直接淘汰赛</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>those who are named</source>
        <translation>指定的参赛者</translation>
    </message>
    <message numerus="yes">
        <source>the first %n</source>
        <translation>
            <numerusform>前 %n 名</numerusform>
        </translation>
    </message>
    <message>
        <source>the best %1%</source>
        <translation>前 %1%</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>全体</translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each group</source>
        <translation>
            <numerusform>每组前 %n 名</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the first %n of each pool</source>
        <translation>
            <numerusform>每组前 %n 名</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the best %n of the next</source>
        <translation>
            <numerusform>%1，以及其后名次中成绩最好的 %n 名</numerusform>
        </translation>
    </message>
    <message>
        <source>The second defeat puts an entrant out.</source>
        <translation>输两场即被淘汰。</translation>
    </message>
    <message>
        <source>Every place is played out.</source>
        <translation>决出所有名次。</translation>
    </message>
    <message>
        <source>The beaten semi-finalists share third place.</source>
        <translation>半决赛负者并列第三名。</translation>
    </message>
    <message>
        <source>Away goals decide a level tie.</source>
        <translation>总比分相同时以客场进球定胜负。</translation>
    </message>
    <message>
        <source>Going through: %1.</source>
        <translation>晋级：%1。</translation>
    </message>
    <message>
        <source>a knockout can have at most %1 entrants</source>
        <translation>淘汰赛最多可有 %1 名参赛者</translation>
    </message>
    <message>
        <source>%1 cannot go through from %2</source>
        <translation>无法从 %2 名中晋级 %1 名</translation>
    </message>
    <message>
        <source>%1 cannot go through from a group of %2</source>
        <translation>无法从只有 %2 名的小组中晋级 %1 名</translation>
    </message>
    <message>
        <source>there are too few groups of matches with a place %1 to take the best %2 of them</source>
        <translation>有第 %1 名的小组太少，无法从中选出最好的 %2 名</translation>
    </message>
    <message>
        <source>the slot %1 is named twice</source>
        <translation>签位 %1 出现了两次</translation>
    </message>
    <message>
        <source>the slot %1 is not among the places that go through</source>
        <translation>签位 %1 不在晋级名次之列</translation>
    </message>
    <message>
        <source>%1 goes through, but has no slot</source>
        <translation>%1 可以晋级，但没有签位</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>带入成绩</translation>
    </message>
    <message>
        <source>a knockout needs at least two entrants</source>
        <translation>淘汰赛至少需要两名参赛者</translation>
    </message>
    <message>
        <source>%1 is another kind of stage than the rules say</source>
        <translation>%1 的赛制与规则所述不同</translation>
    </message>
    <message>
        <source>only the last of several stages can be removed</source>
        <translation>只能删除多个阶段中的最后一个</translation>
    </message>
    <message>
        <source>%1 has results here already; withdraw them instead</source>
        <translation>%1 在此已有成绩；请改为办理退赛</translation>
    </message>
    <message>
        <source>Results (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</source>
        <translation>结果 (*.podium *.csv *.tsv *.xlsx *.ods *.xls *.txt *.xml)</translation>
    </message>
    <message>
        <source>The table decides</source>
        <translation>以积分榜定名次</translation>
    </message>
    <message>
        <source>Groups or pools, then a knockout</source>
        <translation>先小组赛，后淘汰赛</translation>
    </message>
    <message>
        <source>A knockout alone</source>
        <translation>仅淘汰赛</translation>
    </message>
    <message>
        <source>The same stages as before</source>
        <translation>沿用之前的阶段</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>已到</translation>
    </message>
    <message>
        <source>Exempt</source>
        <translation>免赛</translation>
    </message>
    <message>
        <source>Check In</source>
        <translation>签到</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>抽签</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Draw the Bracket</source>
        <translation>抽签排定对阵</translation>
    </message>
    <message>
        <source>Make This Draw</source>
        <translation>采用此签表</translation>
    </message>
    <message>
        <source>Click two entrants to let them change places.</source>
        <translation>点击两名参赛者可互换位置。</translation>
    </message>
    <message>
        <source>By Seed</source>
        <translation>按种子排位</translation>
    </message>
    <message>
        <source>By Lot</source>
        <translation>随机抽签</translation>
    </message>
    <message>
        <source>Seeds kept out of the lot</source>
        <translation>不参加抽签的种子数</translation>
    </message>
    <message>
        <source>Withdrawn: keeps the place reached</source>
        <translation>退赛：保留已获名次</translation>
    </message>
    <message>
        <source>Excluded: takes no place</source>
        <translation>取消资格：不计名次</translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>More groups or pools</source>
        <translation>再进行一轮小组赛</translation>
    </message>
    <message>
        <source>A round of marks</source>
        <translation>一轮评分</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Per cent carried over</source>
        <translation>带入成绩的百分比</translation>
    </message>
    <message>
        <source>Add Stage</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Change Stage</source>
        <translation>修改阶段</translation>
    </message>
    <message>
        <source>Remove the stage %1, with all its results?</source>
        <translation>删除阶段 %1 及其全部结果？</translation>
    </message>
    <message>
        <source>Remove stage</source>
        <translation>删除阶段</translation>
    </message>
    <message>
        <source>No result is deleted. One that is set aside counts again if its sides meet there after all.</source>
        <translation>不会删除任何结果。若双方最终仍在此相遇，被搁置的结果将重新生效。</translation>
    </message>
    <message>
        <source>These results do not count, because their sides no longer meet there.</source>
        <translation>这些结果不计入成绩，因为双方不再在此相遇。</translation>
    </message>
    <message>
        <source>Delete Them</source>
        <translation>删除这些结果</translation>
    </message>
    <message>
        <source>Delete results that were set aside</source>
        <translation>删除被搁置的结果</translation>
    </message>
    <message>
        <source>The first of each group</source>
        <translation>每组前几名</translation>
    </message>
    <message>
        <source>The best of all</source>
        <translation>总排名前几名</translation>
    </message>
    <message>
        <source>A share of all</source>
        <translation>按比例晋级</translation>
    </message>
    <message>
        <source>Those who are in it now</source>
        <translation>目前已在其中的参赛者</translation>
    </message>
    <message>
        <source>Who goes through</source>
        <translation>晋级办法</translation>
    </message>
    <message>
        <source>From each group</source>
        <translation>每组晋级数</translation>
    </message>
    <message>
        <source>And the best of the next</source>
        <translation>另取其后名次中最好的</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>晋级数</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Out at the first defeat</source>
        <translation>单败淘汰</translation>
    </message>
    <message>
        <source>Out at the second defeat</source>
        <translation>双败淘汰</translation>
    </message>
    <message>
        <source>Every place played out</source>
        <translation>决出所有名次</translation>
    </message>
    <message>
        <source>Play for third place</source>
        <translation>进行季军赛</translation>
    </message>
    <message>
        <source>Losers of one round</source>
        <translation>同一轮的负者</translation>
    </message>
    <message>
        <source>Share a place</source>
        <translation>名次并列</translation>
    </message>
    <message>
        <source>Are placed by their seeds</source>
        <translation>按种子顺序排名</translation>
    </message>
    <message>
        <source>Legs of a tie</source>
        <translation>每轮回合数</translation>
    </message>
    <message>
        <source>Legs of the final</source>
        <translation>决赛回合数</translation>
    </message>
    <message>
        <source>Away goals decide a level tie</source>
        <translation>总比分相同时以客场进球定胜负</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>未到</translation>
    </message>
    <message>
        <source>Not in this stage</source>
        <translation>未参加本阶段</translation>
    </message>
    <message>
        <source>a knockout has no groups</source>
        <translation>淘汰赛没有小组</translation>
    </message>
    <message>
        <source>Type another name here to change the draw.</source>
        <translation>在此输入其他名称可修改签表。</translation>
    </message>
    <message>
        <source>No draw yet. It is made as soon as there are two entrants.</source>
        <translation>尚无签表。有两名参赛者后会自动生成。</translation>
    </message>
    <message>
        <source>FIE XML (*.xml)</source>
        <translation>FIE XML (*.xml)</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>所有阶段</translation>
    </message>
    <message>
        <source>Select an entrant to see how it came there.</source>
        <translation>选择一名参赛者可查看其晋级历程。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Spring festival, under 10</source>
        <translation>春季足球节，10 岁以下组</translation>
    </message>
    <message>
        <source>Autumn cup, foil</source>
        <translation>秋季杯，花剑</translation>
    </message>
    <message>
        <source>&amp;Add a Knockout or Another Stage…</source>
        <translation>添加淘汰赛或其他阶段(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Change This Stage…</source>
        <translation>修改本阶段(&amp;C)…</translation>
    </message>
    <message>
        <source>Remove This Stage…</source>
        <translation>删除本阶段…</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Groups…</source>
        <translation>签到并分组(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Draw the Bracket…</source>
        <translation>抽签排定对阵(&amp;D)…</translation>
    </message>
    <message>
        <source>Results That Are Set Asi&amp;de…</source>
        <translation>被搁置的结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stage</source>
        <translation>下一阶段(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous Stage</source>
        <translation>上一阶段(&amp;P)</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Groups, a knockout, or both</source>
        <translation>小组赛、淘汰赛或两者结合</translation>
    </message>
    <message>
        <source>Fencing</source>
        <translation>击剑</translation>
    </message>
    <message>
        <source>Pools and the direct elimination</source>
        <translation>小组赛和直接淘汰赛</translation>
    </message>
    <message>
        <source>A festival at its semi-finals</source>
        <translation>进行到半决赛的足球节</translation>
    </message>
    <message>
        <source>A whole fencing evening</source>
        <translation>一整晚的击剑比赛</translation>
    </message>
    <message>
        <source>Make the Change</source>
        <translation>确认修改</translation>
    </message>
    <message>
        <source>This stage is new.</source>
        <translation>这是新增的阶段。</translation>
    </message>
    <message>
        <source>Only this stage of a tournament.</source>
        <translation>仅限赛事的这一阶段。</translation>
    </message>
    <message>
        <source>there is no stage called %1</source>
        <translation>没有名为 %1 的阶段</translation>
    </message>
    <message>
        <source>there is no stage called %1; choose from %2</source>
        <translation>没有名为 %1 的阶段；可选：%2</translation>
    </message>
    <message>
        <source>only the raw results can be written as xml; add --report results</source>
        <translation>只有原始结果可以写成 xml；请加上 --report results</translation>
    </message>
    <message>
        <source>these results could be for %1; choose the stage, or name it in a Stage column</source>
        <translation>这些结果可能属于%1；请选择阶段，或在“阶段”列中注明</translation>
    </message>
    <message>
        <source>set aside, because this entrant is no longer in the stage: %1</source>
        <translation>已搁置，因为该参赛者已不在本阶段：%1</translation>
    </message>
    <message>
        <source>All who go through</source>
        <translation>所有晋级者</translation>
    </message>
    <message>
        <source>%1; the others play for their places</source>
        <translation>%1 名；其余进行排位赛</translation>
    </message>
    <message>
        <source>Playing for the title</source>
        <translation>争夺冠军者</translation>
    </message>
    <message>
        <source>%1 is not a time; type it as 10:15</source>
        <translation>%1 不是时间；请写成 10:15 的形式</translation>
    </message>
    <message>
        <source>matches get their numbers when the day is planned</source>
        <translation>比赛在排定赛程时获得场次号</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>%1 is not a time like the others, and is left out</source>
        <translation>%1 与其他时间格式不同，未被导入</translation>
    </message>
    <message>
        <source>times and pitches are left out, since a timetable can hold at most %1 matches</source>
        <translation>赛程最多容纳 %1 场比赛，因此未导入时间和场地</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>裁判</translation>
    </message>
    <message>
        <source>Break: %1</source>
        <translation>休息：%1</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>match</comment>
        <translation>下一场</translation>
    </message>
    <message>
        <source>Latest results</source>
        <translation>最新结果</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>赛程</translation>
    </message>
    <message>
        <source>Schedules: %1</source>
        <translation>各自赛程：%1</translation>
    </message>
    <message>
        <source>Referees&apos; cards</source>
        <translation>裁判记分卡</translation>
    </message>
    <message>
        <source>the day has not been planned yet</source>
        <translation>尚未排定赛程</translation>
    </message>
    <message>
        <source>a timetable can hold at most %1 matches</source>
        <translation>赛程最多容纳 %1 场比赛</translation>
    </message>
    <message>
        <source>a calendar needs dates; give the matches theirs, or plan the day with one</source>
        <translation>日历需要日期；请为比赛填写日期，或在排定赛程时指定日期</translation>
    </message>
    <message>
        <source>When do we play? Pick a name</source>
        <translation>我们什么时候比赛？请选择名称</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>球场</translation>
    </message>
    <message>
        <source>Courts</source>
        <translation>球场</translation>
    </message>
    <message>
        <source>Rink</source>
        <translation>冰场</translation>
    </message>
    <message>
        <source>Rinks</source>
        <translation>冰场</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>to play on</comment>
        <translation>球台</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>to play on</comment>
        <translation>球台</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>台次</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋台</translation>
    </message>
    <message>
        <source>Piste</source>
        <translation>剑道</translation>
    </message>
    <message>
        <source>Pistes</source>
        <translation>剑道</translation>
    </message>
    <message>
        <source>Pitches</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1 would be in two places</source>
        <translation>%1 将同时出现在两处</translation>
    </message>
    <message numerus="yes">
        <source>%1 would rest for only %n minute(s)</source>
        <translation>
            <numerusform>%1 只能休息 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>too early, since it depends on %1</source>
        <translation>时间过早，因为它取决于 %1</translation>
    </message>
    <message>
        <source>%1 is taken by %2</source>
        <translation>%1 已被 %2 占用</translation>
    </message>
    <message>
        <source>it runs into a break</source>
        <translation>与休息时间冲突</translation>
    </message>
    <message>
        <source>an end at %1</source>
        <translation>延至 %1 结束</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>nothing is still to come on this day</source>
        <translation>当天已没有待赛场次</translation>
    </message>
    <message numerus="yes">
        <source>%n to play, from %1 to %2</source>
        <translation>
            <numerusform>还有 %n 场，从 %1 到 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is pinned there</source>
        <translation>%1 已固定在此</translation>
    </message>
    <message>
        <source>%1 has been played there</source>
        <translation>%1 已在此赛完</translation>
    </message>
    <message>
        <source>that would run past midnight</source>
        <translation>这样会跨过午夜</translation>
    </message>
    <message>
        <source>give their number, from 1 to %1, or different names with commas between</source>
        <translation>请给出数量（1 到 %1），或用逗号分隔的不同名称</translation>
    </message>
    <message>
        <source>%1 is not a break; type it as 12:00-12:45</source>
        <translation>%1 不是休息时段；请写成 12:00-12:45 的形式</translation>
    </message>
    <message>
        <source>How many, or their names</source>
        <translation>数量或名称</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>首场开始时间</translation>
    </message>
    <message>
        <source>Minutes from start to start</source>
        <translation>每场间隔（分钟）</translation>
    </message>
    <message>
        <source>Minutes of rest, at least</source>
        <translation>最短休息时间（分钟）</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>休息时段</translation>
    </message>
    <message>
        <source>Such as 12:00-12:45</source>
        <translation>例如 12:00-12:45</translation>
    </message>
    <message>
        <source>Must be over by</source>
        <translation>最晚结束时间</translation>
    </message>
    <message>
        <source>Plan the Day</source>
        <translation>排定赛程</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>排定</translation>
    </message>
    <message>
        <source>Give new numbers; printed cards are then wrong</source>
        <translation>重新编号；已打印的记分卡将失效</translation>
    </message>
    <message>
        <source>Whatever has a result or is pinned stays where it is.</source>
        <translation>已有结果或已固定的场次保持不动。</translation>
    </message>
    <message>
        <source>Plan the day</source>
        <translation>排定赛程</translation>
    </message>
    <message>
        <source>Push Back</source>
        <translation>顺延</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>All that is open from</source>
        <translation>未赛场次，起始时间</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>顺延</translation>
    </message>
    <message>
        <source>The results stay.</source>
        <translation>比赛结果会保留。</translation>
    </message>
    <message>
        <source>Remove timetable</source>
        <translation>删除赛程</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>场次号</translation>
    </message>
    <message>
        <source>Score on the card</source>
        <translation>记分卡上的比分</translation>
    </message>
    <message>
        <source>From a referee&apos;s card: number, Enter, score, Enter. Ctrl+J comes here.</source>
        <translation>按记分卡录入：场次号、回车、比分、回车。按 Ctrl+J 可来到此处。</translation>
    </message>
    <message>
        <source>%1 already has %2; a new score replaces it.</source>
        <translation>%1 已有比分 %2；新比分将取代它。</translation>
    </message>
    <message>
        <source>Now and next</source>
        <translation>当前与下一场</translation>
    </message>
    <message>
        <source>Drag one to move it, or press Alt and an arrow key. Enter takes its score.</source>
        <translation>拖动场次或按 Alt 加方向键可移动。按回车可录入比分。</translation>
    </message>
    <message>
        <source>On now</source>
        <translation>正在进行</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>已延误</translation>
    </message>
    <message>
        <source>Can go on next</source>
        <translation>可接着上场</translation>
    </message>
    <message>
        <source>Can go on next; free: %1</source>
        <translation>可接着上场；空闲：%1</translation>
    </message>
    <message>
        <source>Tables</source>
        <comment>of standings</comment>
        <translation>积分榜</translation>
    </message>
    <message>
        <source>tick at least one kind of page</source>
        <translation>请至少勾选一种页面</translation>
    </message>
    <message>
        <source>Every place, from last to first</source>
        <translation>所有名次，从末位到首位</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>已封榜</translation>
    </message>
    <message>
        <source>Calendar (*.ics)</source>
        <translation>日历 (*.ics)</translation>
    </message>
    <message>
        <source>For</source>
        <comment>an entrant</comment>
        <translation>参赛者</translation>
    </message>
    <message>
        <source>T&amp;imetable</source>
        <translation>赛程(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Plan the Day…</source>
        <translation>排定赛程(&amp;P)…</translation>
    </message>
    <message>
        <source>Enter a &amp;Referee&apos;s Card</source>
        <translation>录入裁判记分卡(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>固定或取消固定(&amp;I)</translation>
    </message>
    <message>
        <source>Pin or unpin</source>
        <translation>固定或取消固定</translation>
    </message>
    <message>
        <source>Push &amp;Back…</source>
        <translation>顺延(&amp;B)…</translation>
    </message>
    <message>
        <source>Remove the Timetable…</source>
        <translation>删除赛程…</translation>
    </message>
    <message>
        <source>Freeze the Hall Display</source>
        <translation>冻结现场大屏</translation>
    </message>
    <message>
        <source>Blank the Hall Display</source>
        <translation>现场大屏黑屏</translation>
    </message>
    <message>
        <source>only the schedules can be written as ics</source>
        <translation>只有各自赛程可以写成 ics</translation>
    </message>
    <message>
        <source>only the schedules can be for one entrant; add --report schedules</source>
        <translation>只有各自赛程可以只含一名参赛者；请加上 --report schedules</translation>
    </message>
    <message>
        <source>Only this entrant&apos;s schedule.</source>
        <translation>仅限该参赛者的赛程。</translation>
    </message>
    <message>
        <source>say how many pitches there are, with --pitches</source>
        <translation>请用 --pitches 说明场地数量</translation>
    </message>
    <message>
        <source>How many there are, or their names with commas between.</source>
        <translation>数量，或用逗号分隔的名称。</translation>
    </message>
    <message>
        <source>When the first match starts; 09:00 if not given.</source>
        <translation>首场比赛的开始时间；默认为 09:00。</translation>
    </message>
    <message>
        <source>Minutes from one start to the next; 15 if not given.</source>
        <translation>相邻两场开始时间相隔的分钟数；默认为 15。</translation>
    </message>
    <message>
        <source>So many slots are free between an entrant&apos;s matches.</source>
        <translation>同一参赛者两场比赛之间空出的时段数。</translation>
    </message>
    <message>
        <source>Nothing is played then. May be repeated.</source>
        <translation>该时段不比赛。可重复使用。</translation>
    </message>
    <message>
        <source>When the last match must be over.</source>
        <translation>最后一场比赛必须结束的时间。</translation>
    </message>
    <message>
        <source>The day. Matches with other dates are left alone.</source>
        <translation>比赛日。其他日期的比赛不受影响。</translation>
    </message>
    <message>
        <source>Number the matches afresh.</source>
        <translation>重新编排场次号。</translation>
    </message>
    <message>
        <source>Write CSV to this file, or save the competition as OUT.podium.</source>
        <translation>将 CSV 写入此文件，或将比赛保存为 OUT.podium。</translation>
    </message>
    <message>
        <source>Write over a competition that is not FILE.</source>
        <translation>覆盖 FILE 以外的比赛文件。</translation>
    </message>
    <message>
        <source>Give every open match a time and a pitch.</source>
        <translation>为每场未赛的比赛安排时间和场地。</translation>
    </message>
    <message>
        <source>%1 is a place in the bracket; write who holds it, or leave its row out</source>
        <translation>%1 是对阵表中的签位；请写出实际参赛者，或删去该行</translation>
    </message>
    <message>
        <source>some times of the knockout are left out, since the file does not show how its bracket goes on</source>
        <translation>文件未说明对阵表的后续走向，因此淘汰赛的部分时间未被导入</translation>
    </message>
    <message>
        <source>no match is shown with the name %1</source>
        <translation>没有以 %1 这个名称显示的比赛</translation>
    </message>
    <message>
        <source>not entered; press Enter to try again, or Esc to give it up</source>
        <translation>未录入；按回车重试，或按 Esc 放弃</translation>
    </message>
    <message>
        <source>matches of several dates are planned as one day; choose one with --date</source>
        <translation>多个日期的比赛被排在了同一天；请用 --date 选择一天</translation>
    </message>
    <message>
        <source>%1: %2 in %3 is far quicker than the usual time, which is %4</source>
        <translation>%1：%3 的 %2 远快于通常的用时 %4</translation>
    </message>
    <message>
        <source>%1 is no finishing place; write a place from 1 up, or a code such as DNF</source>
        <translation>%1 不是名次；请填写从 1 起的名次，或 DNF 等代码</translation>
    </message>
    <message>
        <source>%1 is not a time such as 1:02.41</source>
        <translation>%1 不是形如 1:02.41 的用时</translation>
    </message>
    <message>
        <source>%1 needs its points, as in “12 %2”</source>
        <translation>%1 需要附上分数，如“12 %2”</translation>
    </message>
    <message>
        <source>which judge&apos;s marks are these?</source>
        <translation>这是哪位评委的打分？</translation>
    </message>
    <message>
        <source>the file&apos;s name gives the judge</source>
        <translation>文件名给出了评委</translation>
    </message>
    <message>
        <source>%1 is a time, but %2 does not hold times</source>
        <translation>%1 是用时，但 %2 记录的不是用时</translation>
    </message>
    <message>
        <source>a joker cannot be played on %1</source>
        <translation>%1 不能使用加倍卡</translation>
    </message>
    <message>
        <source>%1 has played the joker on %2 already</source>
        <translation>%1 已在 %2 使用了加倍卡</translation>
    </message>
    <message>
        <source>the marks in %1 are by judge on only one side; name the judges on both</source>
        <translation>%1 的分数只有一方按评委区分；请在两边都注明评委</translation>
    </message>
    <message>
        <source>%1 is a new judge</source>
        <translation>%1 是新评委</translation>
    </message>
    <message>
        <source>name the judge too, as in %1</source>
        <translation>请同时注明评委，如 %1</translation>
    </message>
    <message>
        <source>read a difficulty with --column difficulty=%1</source>
        <translation>请用 --column difficulty=%1 读取难度系数</translation>
    </message>
    <message>
        <source>Marks by %1</source>
        <translation>%1 的打分</translation>
    </message>
    <message>
        <source>Add as a new judge</source>
        <translation>添加为新评委</translation>
    </message>
    <message>
        <source>a mark sheet has no points to adjust; put penalties in a column of their own</source>
        <translation>成绩表没有可调整的积分；请把扣分放在单独一列</translation>
    </message>
    <message>
        <source>name at least one judge</source>
        <translation>请至少填写一位评委</translation>
    </message>
    <message>
        <source>a sheet can have at most %1 judges</source>
        <translation>一张成绩表最多可有 %1 位评委</translation>
    </message>
    <message>
        <source>%1 has given marks; clear them before you remove this judge</source>
        <translation>%1 已经打过分；请先清除这些分数再移除该评委</translation>
    </message>
    <message>
        <source>clear the column %1 before you remove it</source>
        <translation>请先清空 %1 列再移除</translation>
    </message>
    <message>
        <source>add what the judges mark first</source>
        <translation>请先添加评委要打分的项目</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评委</translation>
    </message>
    <message>
        <source>%1 breaks no tie until its answer is given</source>
        <translation>填入答案之前，%1 不能用于决胜</translation>
    </message>
    <message>
        <source>%1 has played more than one joker</source>
        <translation>%1 使用了不止一张加倍卡</translation>
    </message>
    <message>
        <source>%1: no place, for want of a finish.</source>
        <translation>%1：未完赛，没有名次。</translation>
    </message>
    <message>
        <source>%1: %2 has marked this entry, but not in %3</source>
        <translation>%1：%2 已为该作品打分，但缺少 %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been seen by only %n judge(s)</source>
        <translation>
            <numerusform>%1 只有 %n 位评委打过分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the judges are far apart (%2)</source>
        <translation>%1：评委分歧很大（%2）</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>升降</translation>
    </message>
    <message>
        <source>They are level on %1.</source>
        <translation>两者的%1相同。</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1, as given and as evened out</source>
        <translation>评委给 %1 的原始分与均衡分</translation>
    </message>
    <message>
        <source>The judges&apos; marks for %1</source>
        <translation>评委给 %1 的打分</translation>
    </message>
    <message>
        <source>%1, difficulty %2</source>
        <translation>%1，难度 %2</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已去掉</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>One judge&apos;s marks</source>
        <translation>一位评委的打分</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>give the judges either a row each or a column each</source>
        <translation>每位评委请各占一行或各占一列</translation>
    </message>
    <message>
        <source>not every judge has marked everyone, so the mean of those who did counts</source>
        <translation>并非每位评委都给所有人打了分，因此按已打分评委的平均分计</translation>
    </message>
    <message>
        <source>it holds times</source>
        <translation>该列是用时</translation>
    </message>
    <message>
        <source>it is worked out from the other times</source>
        <translation>该列由其他用时算出</translation>
    </message>
    <message>
        <source>the times are added up; the rules can keep each entrant&apos;s best instead</source>
        <translation>各次用时相加；也可在规则中改为只取每人的最好成绩</translation>
    </message>
    <message>
        <source>%1 holds times, and is not counted</source>
        <translation>%1 是用时，未计入</translation>
    </message>
    <message>
        <source>%1 and others in brackets count, because the rules drop no result</source>
        <translation>规则不去掉任何成绩，因此 %1 等括号内的成绩照常计入</translation>
    </message>
    <message>
        <source>the rules expect judges</source>
        <translation>规则要求有评委</translation>
    </message>
    <message>
        <source>the judge is missing</source>
        <translation>缺少评委</translation>
    </message>
    <message>
        <source>it is no judge&apos;s</source>
        <translation>该列不属于任何评委</translation>
    </message>
    <message>
        <source>%1 and %2 may be the same judge</source>
        <translation>%1 和 %2 可能是同一位评委</translation>
    </message>
    <message>
        <source>Points by place: %1.</source>
        <translation>名次得分：%1。</translation>
    </message>
    <message>
        <source>Club or house points</source>
        <translation>团体积分</translation>
    </message>
    <message>
        <source>Club or house</source>
        <translation>团体</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no place, or no guess</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>the distance from the answer in %1</source>
        <translation>%1 与答案的差距</translation>
    </message>
    <message>
        <source>the place in %1</source>
        <translation>%1 的名次</translation>
    </message>
    <message>
        <source>count-back (times in place %1)</source>
        <translation>好名次次数（第 %1 名的次数）</translation>
    </message>
    <message>
        <source>A result is no finishing place, so these places are not final.</source>
        <translation>有一项成绩不是有效名次，因此名次尚未确定。</translation>
    </message>
    <message numerus="yes">
        <source>A code or a missing result is placed after all %n entries.</source>
        <translation>
            <numerusform>代码或缺失的成绩排在全部 %n 名参赛者之后。</numerusform>
        </translation>
    </message>
    <message>
        <source>A result that is still to come counts as the worst so far.</source>
        <translation>尚未录入的成绩暂按目前最差成绩计。</translation>
    </message>
    <message>
        <source>%1 is not in the total.</source>
        <translation>%1 不计入总分。</translation>
    </message>
    <message>
        <source>A result in brackets does not count.</source>
        <translation>括号内的成绩不计入。</translation>
    </message>
    <message>
        <source>{school}
for taking part in
{title}
{date}</source>
        <translation>{school}
参加
{title}
{date}</translation>
    </message>
    <message>
        <source>Participation</source>
        <translation>参赛证明</translation>
    </message>
    <message>
        <source>there can be at most %1 certificates of participation</source>
        <translation>参赛证书最多 %1 份</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>%1 结束后</translation>
    </message>
    <message>
        <source>Seen too seldom</source>
        <translation>评委太少</translation>
    </message>
    <message>
        <source>Far apart (%1)</source>
        <translation>分歧很大（%1）</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>评委</translation>
    </message>
    <message>
        <source>Entries seen</source>
        <translation>已评作品数</translation>
    </message>
    <message>
        <source>Mean mark</source>
        <translation>平均打分</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>打分评委</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待核查</translation>
    </message>
    <message>
        <source>Judges&apos; sheets</source>
        <translation>评委打分表</translation>
    </message>
    <message>
        <source>State of the judging</source>
        <translation>评审进度</translation>
    </message>
    <message>
        <source>Certificates of participation</source>
        <translation>参赛证书</translation>
    </message>
    <message>
        <source>A pack for each school</source>
        <translation>各校成绩包</translation>
    </message>
    <message>
        <source>A pack for each club</source>
        <translation>各俱乐部成绩包</translation>
    </message>
    <message>
        <source>the rules give no points to clubs or houses</source>
        <translation>规则没有设置团体积分</translation>
    </message>
    <message>
        <source>there are no results for a school or club called %1</source>
        <translation>没有名为 %1 的学校或俱乐部的成绩</translation>
    </message>
    <message numerus="yes">
        <source>Official places among %n entrant(s)</source>
        <translation>
            <numerusform>在 %n 名参赛者中的正式名次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n criterion(s)</source>
        <translation>
            <numerusform>%n 个评分项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n 场比赛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <comment>of a quiz</comment>
        <translation>
            <numerusform>%n 轮</numerusform>
        </translation>
    </message>
    <message>
        <source>The judges&apos; mean counts.</source>
        <translation>按评委平均分计。</translation>
    </message>
    <message>
        <source>The judges&apos; marks are added up.</source>
        <translation>评委打分相加。</translation>
    </message>
    <message>
        <source>Strict and generous judges are evened out.</source>
        <translation>已均衡评委的宽严差异。</translation>
    </message>
    <message>
        <source>Of their marks, the best %1 and the worst %2 are dropped.</source>
        <translation>去掉 %1 个最好分和 %2 个最差分。</translation>
    </message>
    <message>
        <source>Of their marks, the middle %1 count.</source>
        <translation>只计中间的 %1 个打分。</translation>
    </message>
    <message>
        <source>A place is its points, and the lowest total wins.</source>
        <translation>名次即得分，总分最低者胜。</translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) do not count.</source>
        <translation>
            <numerusform>最好的 %n 项成绩不计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The worst %n result(s) do not count.</source>
        <translation>
            <numerusform>最差的 %n 项成绩不计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %n result(s) count.</source>
        <translation>
            <numerusform>只计最好的 %n 项成绩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Criterion</source>
        <comment>of judging</comment>
        <translation>评分项</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>评分项</translation>
    </message>
    <message>
        <source>Idea, Method, Presentation</source>
        <translation>创意、方法、展示</translation>
    </message>
    <message>
        <source>By criterion</source>
        <translation>按评分项</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>添加评分项</translation>
    </message>
    <message>
        <source>Change Criterion</source>
        <translation>修改评分项</translation>
    </message>
    <message>
        <source>Remove Criterion</source>
        <translation>移除评分项</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Their names, or how many there are</source>
        <translation>名称，或数量</translation>
    </message>
    <message>
        <source>By race</source>
        <translation>按场次</translation>
    </message>
    <message>
        <source>Add Race</source>
        <translation>添加场次</translation>
    </message>
    <message>
        <source>Change Race</source>
        <translation>修改场次</translation>
    </message>
    <message>
        <source>Remove Race</source>
        <translation>移除场次</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a quiz</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Rounds</source>
        <comment>of a quiz</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>By round</source>
        <translation>按轮次</translation>
    </message>
    <message>
        <source>Add Round</source>
        <translation>添加轮次</translation>
    </message>
    <message>
        <source>Change Round</source>
        <translation>修改轮次</translation>
    </message>
    <message>
        <source>Remove Round</source>
        <translation>移除轮次</translation>
    </message>
    <message>
        <source>Remove Subject</source>
        <translation>移除科目</translation>
    </message>
    <message numerus="yes">
        <source>%n judge(s)</source>
        <translation>
            <numerusform>%n 位评委</numerusform>
        </translation>
    </message>
    <message>
        <source>Times, such as 1:02.41</source>
        <translation>用时，如 1:02.41</translation>
    </message>
    <message>
        <source>Penalties, counted against</source>
        <translation>罚分，计为不利</translation>
    </message>
    <message>
        <source>Bonus points, added as they are</source>
        <translation>加分，原样计入</translation>
    </message>
    <message>
        <source>Guesses: the nearest breaks a tie</source>
        <translation>估数：同分时最接近者胜</translation>
    </message>
    <message>
        <source>Marks that do not count</source>
        <translation>不计入的分数</translation>
    </message>
    <message>
        <source>the rules drop %1 of each entrant&apos;s %2 results, so none would count</source>
        <translation>规则要从每人的 %2 项成绩中去掉 %1 项，这样就没有成绩可计</translation>
    </message>
    <message>
        <source>the rules combine judges&apos; marks, but this sheet has no judges</source>
        <translation>规则要合并评委打分，但这张成绩表没有评委</translation>
    </message>
    <message>
        <source>the rules drop %1 of the %2 judges&apos; marks, so none would count</source>
        <translation>规则要从 %2 位评委的打分中去掉 %1 个，这样就没有打分可计</translation>
    </message>
    <message>
        <source>with judges, places or drops, a sheet can have at most %1 results</source>
        <translation>使用评委、名次计分或去分时，一张成绩表最多可有 %1 项成绩</translation>
    </message>
    <message>
        <source>either keep the middle judges&apos; marks or drop some, but not both</source>
        <translation>只取中间打分和去掉部分打分只能选其一</translation>
    </message>
    <message>
        <source>a place cannot pay more points than the one before it</source>
        <translation>靠后名次的得分不能高于前一名次</translation>
    </message>
    <message>
        <source>either keep the best results or drop the worst, but not both</source>
        <translation>只计最好成绩和去掉最差成绩只能选其一</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均分</translation>
    </message>
    <message>
        <source>count-back</source>
        <translation>好名次次数</translation>
    </message>
    <message>
        <source>the last result</source>
        <translation>最后一场成绩</translation>
    </message>
    <message>
        <source>the nearest guess</source>
        <translation>最接近的估数</translation>
    </message>
    <message>
        <source>Judges for each entry</source>
        <translation>每件作品的评委数</translation>
    </message>
    <message>
        <source>Count only the best</source>
        <translation>只计最好的</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>It can be given later</source>
        <translation>可稍后填写</translation>
    </message>
    <message>
        <source>Multiplied by each entrant&apos;s difficulty</source>
        <translation>乘以各人的难度系数</translation>
    </message>
    <message>
        <source>For all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Change Judges</source>
        <translation>修改评委</translation>
    </message>
    <message>
        <source>One name a line</source>
        <translation>每行一个名字</translation>
    </message>
    <message>
        <source>Each judge gets a column for each subject. The marks that are here become the first judge&apos;s.</source>
        <translation>每位评委在每个科目各有一列。已有的分数归第一位评委。</translation>
    </message>
    <message>
        <source>Write over a name to rename that judge.</source>
        <translation>改写名字即可为该评委改名。</translation>
    </message>
    <message>
        <source>Correct a Mark</source>
        <translation>更正分数</translation>
    </message>
    <message>
        <source>For the history; it is never published</source>
        <translation>记入历史记录，不会公开</translation>
    </message>
    <message>
        <source>Another Judge…</source>
        <translation>其他评委…</translation>
    </message>
    <message>
        <source>Another Judge</source>
        <translation>其他评委</translation>
    </message>
    <message>
        <source>None, or such as 10, 8, 6</source>
        <translation>无，或如 10, 8, 6</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>The mean of those who marked</source>
        <translation>已打分评委的平均分</translation>
    </message>
    <message>
        <source>The sum of their marks</source>
        <translation>打分之和</translation>
    </message>
    <message>
        <source>Drop the best marks</source>
        <translation>去掉最好分</translation>
    </message>
    <message>
        <source>Drop the worst marks</source>
        <translation>去掉最差分</translation>
    </message>
    <message>
        <source>Or keep only the middle</source>
        <translation>或只取中间的</translation>
    </message>
    <message>
        <source>Judges for each entry, at least</source>
        <translation>每件作品至少的评委数</translation>
    </message>
    <message>
        <source>Even out strict and generous judges</source>
        <translation>均衡评委的宽严差异</translation>
    </message>
    <message>
        <source>Evening out is fair where each judge sees a good number of entries, strong and weak alike.</source>
        <translation>每位评委都评过足够多、有强有弱的作品时，均衡才公平。</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>of races or rounds</comment>
        <translation>系列赛</translation>
    </message>
    <message>
        <source>The cells hold</source>
        <translation>单元格内容</translation>
    </message>
    <message>
        <source>Marks or times</source>
        <translation>分数或用时</translation>
    </message>
    <message>
        <source>Finishing places</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Points by place</source>
        <translation>名次得分</translation>
    </message>
    <message>
        <source>A dead heat shares its points</source>
        <translation>并列者平分得分</translation>
    </message>
    <message>
        <source>Or drop the worst</source>
        <translation>或去掉最差的</translation>
    </message>
    <message>
        <source>Drop the best</source>
        <translation>去掉最好的</translation>
    </message>
    <message>
        <source>Finishing places without points by place are their own points, and the lowest total wins.</source>
        <translation>未设名次得分时，名次即得分，总分最低者胜。</translation>
    </message>
    <message>
        <source>Club or house points by place</source>
        <translation>各名次的团体积分</translation>
    </message>
    <message>
        <source>One entry</source>
        <translation>单件作品</translation>
    </message>
    <message>
        <source>All judges</source>
        <translation>全部评委</translation>
    </message>
    <message>
        <source>Nothing to mark yet. Choose Competition &gt; %1, or import a marker&apos;s file.</source>
        <translation>还没有可打分的项目。请选择“比赛 &gt; %1”，或导入阅卷人的文件。</translation>
    </message>
    <message>
        <source>After each round: the table from last to first</source>
        <translation>每轮之后：从末位到首位揭晓</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>to mark on</comment>
        <translation>打分表</translation>
    </message>
    <message>
        <source>For</source>
        <comment>a school</comment>
        <translation>对象</translation>
    </message>
    <message>
        <source>It may hold {name}, {school}, {category}, {award}, {place}, {title} and {date}.</source>
        <translation>可使用 {name}、{school}、{category}、{award}、{place}、{title} 和 {date}。</translation>
    </message>
    <message>
        <source>All, as one file each</source>
        <translation>全部，各一个文件</translation>
    </message>
    <message>
        <source>Club teams</source>
        <translation>俱乐部团体</translation>
    </message>
    <message>
        <source>Club or House Points…</source>
        <translation>团体积分…</translation>
    </message>
    <message>
        <source>&amp;Judges…</source>
        <translation>评委(&amp;J)…</translation>
    </message>
    <message>
        <source>State of the Judging…</source>
        <translation>评审进度…</translation>
    </message>
    <message>
        <source>Play or Take Back the &amp;Joker</source>
        <translation>使用或收回加倍卡(&amp;J)</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>加倍卡</translation>
    </message>
    <message>
        <source>Correct a Mark, with a Reason…</source>
        <translation>更正分数并注明原因…</translation>
    </message>
    <message>
        <source>Valley Science Fair</source>
        <translation>河谷科技展</translation>
    </message>
    <message>
        <source>Spring dinghy series</source>
        <translation>春季帆船系列赛</translation>
    </message>
    <message>
        <source>Quiz night</source>
        <translation>知识竞答之夜</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>创意</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>展示</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>体育</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>看图</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>扣分</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>决胜题</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>A fair or a show, with a panel of judges</source>
        <translation>由评委打分的展评或表演</translation>
    </message>
    <message>
        <source>Races, points by place and discards</source>
        <translation>多场比赛、名次得分与去分</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>竞答</translation>
    </message>
    <message>
        <source>Rounds, jokers and a tie-break</source>
        <translation>轮次、加倍卡与决胜题</translation>
    </message>
    <message>
        <source>A science fair with four judges</source>
        <translation>有四位评委的科技展</translation>
    </message>
    <message>
        <source>A dinghy series with a discard</source>
        <translation>可去掉一场的帆船系列赛</translation>
    </message>
    <message>
        <source>A quiz night before its last round</source>
        <translation>只剩最后一轮的竞答</translation>
    </message>
    <message>
        <source>What a column holds: marks, times, penalty, bonus, uncounted, or guess:ANSWER.</source>
        <translation>某列的内容：marks、times、penalty、bonus、uncounted 或 guess:答案。</translation>
    </message>
    <message>
        <source>Change one mark; a reason for the history may follow a semicolon.</source>
        <translation>修改一个分数；分号后可附上记入历史的原因。</translation>
    </message>
    <message>
        <source>Whose marks a file holds, if its name does not say. May be repeated.</source>
        <translation>文件名看不出时，指明文件是哪位评委的打分。可重复。</translation>
    </message>
    <message>
        <source>only a pack can be for one school; add --report packs</source>
        <translation>只有成绩包可以指定学校；请加上 --report packs</translation>
    </message>
    <message>
        <source>each school&apos;s pack needs a file of its own; give -o &apos;{school}.pdf&apos;, or --school NAME</source>
        <translation>每所学校的成绩包须单独成文件；请给出 -o &apos;{school}.pdf&apos; 或 --school NAME</translation>
    </message>
    <message>
        <source>Only this school&apos;s pack.</source>
        <translation>只输出这所学校的成绩包。</translation>
    </message>
    <message>
        <source>The wording of certificates, with {name}, {school}, {award}, {place}, {title} and {date}.</source>
        <translation>证书措辞，可用 {name}、{school}、{award}、{place}、{title} 和 {date}。</translation>
    </message>
    <message>
        <source>a pack names its school or club, but that column is hidden</source>
        <translation>成绩包会写明学校或俱乐部，但该列已隐藏</translation>
    </message>
    <message>
        <source>cannot replace the file; if another program has it open, close it there (%1)</source>
        <translation>无法替换该文件；如果其他程序正在使用它，请先在那里关闭（%1）</translation>
    </message>
    <message>
        <source>some subjects hold times and others marks, so each second is taken off as a mark</source>
        <translation>有的科目是用时，有的是分数，因此每一秒都按一分扣除</translation>
    </message>
    <message>
        <source>Start time, taken off</source>
        <translation>出发时间，予以扣除</translation>
    </message>
    <message>
        <source>Guess, for a tie-break</source>
        <translation>估数，用于决胜</translation>
    </message>
    <message>
        <source>%1 is not a number in %2; if it is a foul, use the rules best-attempt</source>
        <translation>%2 中的 %1 不是数字；如果表示犯规，请使用 best-attempt 规则</translation>
    </message>
    <message>
        <source>%1 already has %2 in %3; this judge has marked it twice, so delete one of the rows</source>
        <translation>%1 在 %3 已有 %2；该评委打了两次分，请删除其中一行</translation>
    </message>
    <message>
        <source>these may be times, but the highest total is taken to win</source>
        <translation>这些可能是用时，但目前按总分最高者获胜</translation>
    </message>
    <message>
        <source>each entrant&apos;s best attempt counts; the rules “total” add them up</source>
        <translation>每人只计最好的一次；“total”规则会把各次相加</translation>
    </message>
    <message>
        <source>No school or club</source>
        <translation>无学校或俱乐部</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>内存不足，无法完成此操作</translation>
    </message>
    <message>
        <source>there are more than %1 matches, which is the limit</source>
        <translation>比赛超过 %1 场的上限</translation>
    </message>
    <message>
        <source>a cross-table can have at most %1 entrants</source>
        <translation>交叉表最多可有 %1 名参赛者</translation>
    </message>
    <message>
        <source>There is not enough memory to rank this. Your results are safe: save them, and close other programs.</source>
        <translation>内存不足，无法排名。成绩没有丢失：请先保存，再关闭其他程序。</translation>
    </message>
    <message>
        <source>Since the printout of %1</source>
        <translation>自 %1 打印以来</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>队伍(&amp;T)</translation>
    </message>
    <message>
        <source>Add Teams</source>
        <translation>添加队伍</translation>
    </message>
    <message>
        <source>Fencers</source>
        <translation>剑手</translation>
    </message>
    <message>
        <source>Fe&amp;ncers</source>
        <translation>剑手(&amp;N)</translation>
    </message>
    <message>
        <source>Add Fencers</source>
        <translation>添加剑手</translation>
    </message>
    <message>
        <source>E&amp;ntrants</source>
        <translation>参赛者(&amp;N)</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>选手</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>选手(&amp;L)</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>添加选手</translation>
    </message>
    <message numerus="yes">
        <source>Publish &gt; Ready for the Awards? lists %n thing(s) that could still affect an award.</source>
        <translation>
            <numerusform>“发布 &gt; 可以颁奖了吗？”列出了 %n 项仍可能影响奖项的问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guest Without a Place</source>
        <translation>特邀参赛，不计名次</translation>
    </message>
    <message>
        <source>Deduct or Add Points</source>
        <translation>扣分或加分</translation>
    </message>
    <message>
        <source>Merge Two Spellings of a Name</source>
        <translation>合并同一名称的两种写法</translation>
    </message>
    <message>
        <source>Declare It Finished</source>
        <translation>宣布结束</translation>
    </message>
    <message>
        <source>Open It Again</source>
        <translation>重新开放</translation>
    </message>
    <message>
        <source>The table becomes final as it stands, whatever is still missing. This can be taken back.</source>
        <translation>无论还缺什么成绩，当前排名即为最终排名。此操作可以撤回。</translation>
    </message>
    <message>
        <source>The table is provisional again until every result is in.</source>
        <translation>在全部成绩录入之前，排名恢复为暂定。</translation>
    </message>
    <message>
        <source>Add a Match</source>
        <translation>添加比赛</translation>
    </message>
    <message>
        <source>Add a Bout</source>
        <translation>添加比赛</translation>
    </message>
    <message>
        <source>Add a Game</source>
        <translation>添加对局</translation>
    </message>
    <message>
        <source>In any order: ID or name, Enter, result, Enter. Type “a” for absent.</source>
        <translation>顺序不限：编号或姓名，回车，成绩，回车。缺席输入“a”。</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>修改标题</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Whole Page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Matches played</source>
        <translation>已赛场次</translation>
    </message>
    <message>
        <source>Bouts fenced</source>
        <translation>已赛场次</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已赛对局数</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>没有包含这些字词的命令。</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation>输入您想做的事</translation>
    </message>
    <message>
        <source>Ready for the &amp;Awards?</source>
        <translation>可以颁奖了吗？(&amp;A)</translation>
    </message>
    <message>
        <source>Ready for the Awards?</source>
        <translation>可以颁奖了吗？</translation>
    </message>
    <message>
        <source>&amp;Title and Details…</source>
        <translation>标题与详情(&amp;T)…</translation>
    </message>
    <message>
        <source>points, tie-breaks, medals, promotion, weights, discards</source>
        <translation>积分、同分规则、奖牌、升级、权重、去掉最差成绩</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Marked</source>
        <translation>已结束：不再评分(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Finished: Nothing More Will Be Played</source>
        <translation>已结束：不再比赛(&amp;F)</translation>
    </message>
    <message>
        <source>Add a &amp;Match…</source>
        <translation>添加比赛(&amp;M)…</translation>
    </message>
    <message>
        <source>Add a &amp;Bout…</source>
        <translation>添加比赛(&amp;B)…</translation>
    </message>
    <message>
        <source>Add a &amp;Game…</source>
        <translation>添加对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Make the &amp;Bout Order…</source>
        <translation>生成比赛顺序(&amp;B)…</translation>
    </message>
    <message>
        <source>Make the &amp;Pairings…</source>
        <translation>生成对局编排(&amp;P)…</translation>
    </message>
    <message>
        <source>late, delay</source>
        <translation>晚点、推迟</translation>
    </message>
    <message>
        <source>S&amp;wap the Sides, with Their Scores</source>
        <translation>连同比分交换双方(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Void: Count It for Nobody</source>
        <translation>作废：双方均不计(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Delete the Match from the List</source>
        <translation>从列表中删除比赛(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete the Bout from the List</source>
        <translation>从列表中删除比赛(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete the Game from the List</source>
        <translation>从列表中删除对局(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;lear the Cells</source>
        <translation>清空单元格(&amp;L)</translation>
    </message>
    <message>
        <source>Deduct or Add &amp;Points…</source>
        <translation>扣分或加分(&amp;P)…</translation>
    </message>
    <message>
        <source>Make a &amp;Guest, Without a Place…</source>
        <translation>设为特邀，不计名次(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Merge Two Spellings of a Name…</source>
        <translation>合并同一名称的两种写法(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove, with All Results…</source>
        <translation>连同全部成绩一并移除…</translation>
    </message>
    <message>
        <source>&amp;Import Results or Names…</source>
        <translation>导入成绩或名单(&amp;I)…</translation>
    </message>
    <message>
        <source>Add the results or names in a file to this competition</source>
        <translation>把文件中的成绩或名单加入本项赛事</translation>
    </message>
    <message>
        <source>Open another competition, or start one from a file</source>
        <translation>打开另一项赛事，或用文件新建一项</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Podium %1
A scoring desk for leagues, tournaments and mark sheets.

Free software under the MIT licence, made with Qt %2.</source>
        <translation>Podium %1
适用于联赛、锦标赛和成绩表的计分台。

基于 MIT 许可证的自由软件，使用 Qt %2 开发。</translation>
    </message>
    <message>
        <source>&amp;Rulings</source>
        <translation>裁定(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>成绩(&amp;R)</translation>
    </message>
    <message>
        <source>Oth&amp;er Changes</source>
        <translation>其他更改(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>发布(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>certificates, slips, sheets, cards, fixtures, awards</source>
        <translation>证书、成绩单、记分表、记分卡、赛程、奖项</translation>
    </message>
    <message>
        <source>Check &amp;In and Draw Pools…</source>
        <translation>签到并分组(&amp;I)…</translation>
    </message>
    <message>
        <source>Show Only &amp;Their Results</source>
        <translation>只显示其成绩(&amp;T)</translation>
    </message>
    <message>
        <source>Columns for &amp;Round, Date and Group</source>
        <translation>轮次、日期和分组列(&amp;R)</translation>
    </message>
    <message>
        <source>Teams</source>
        <comment>that are entered</comment>
        <translation>队伍</translation>
    </message>
    <message>
        <source>First the names: choose %1 &gt; %2, or import a list.</source>
        <translation>先录入名单：请选择“%1 &gt; %2”，或导入名单。</translation>
    </message>
    <message>
        <source>The competition keeps this title once you print or export</source>
        <translation>打印或导出后，赛事将沿用此标题</translation>
    </message>
    <message>
        <source>Select a row, or two with Ctrl, to see why they stand there. A line joins those who need a tie-break.</source>
        <translation>选中一行，或按住 Ctrl 选两行，即可查看排名原因。连线表示需按同分规则区分。</translation>
    </message>
    <message>
        <source>names, players, latecomers</source>
        <translation>名单、选手、补报</translation>
    </message>
    <message>
        <source>Unsaved work is waiting. It is restored the next time Podium starts.</source>
        <translation>有未保存的工作。下次启动 Podium 时将恢复。</translation>
    </message>
    <message>
        <source>Declared finished</source>
        <translation>已宣布结束</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>of a knockout</comment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>The round of the joker</source>
        <translation>使用加倍卡的轮次</translation>
    </message>
    <message>
        <source>it doubles no round</source>
        <translation>它没有使任何一轮翻倍</translation>
    </message>
    <message>
        <source>%1 is not counted, because its cells name none of the rounds</source>
        <translation>%1 未计入，因为其单元格未指明任何一轮</translation>
    </message>
    <message>
        <source>the round that %1 names is doubled; leave the column out if the marks are doubled already</source>
        <translation>%1 指明的那一轮计双倍；如果分数已经翻倍，请忽略此列</translation>
    </message>
    <message>
        <source>%1 is none of the rounds, so the joker cannot be played on it</source>
        <translation>%1 不是任何一轮，无法对其使用加倍卡</translation>
    </message>
    <message>
        <source>the row %1 is added like any other; to double a round, write its mark as “8 x2”</source>
        <translation>%1 这一行与其他行一样计入总分；要使某一轮翻倍，请把分数写成“8 x2”</translation>
    </message>
    <message numerus="yes">
        <source>%n not in the timetable, starting with %1</source>
        <translation>
            <numerusform>有 %n 场未排入赛程，首先是 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at a time</source>
        <translation>
            <numerusform>同时进行 %n 场</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a start every %n minute(s)</source>
        <translation>
            <numerusform>每 %n 分钟一场</numerusform>
        </translation>
    </message>
    <message>
        <source>no time for rest</source>
        <translation>不安排休息</translation>
    </message>
    <message>
        <source>the day cannot be over by %1; this needs more than one day</source>
        <translation>当天无法在 %1 之前结束；需要不止一天</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. This would do: %2</source>
        <translation>当天无法在 %1 之前结束。可以这样解决：%2</translation>
    </message>
    <message>
        <source>the day cannot be over by %1. Any one of these would do: %2</source>
        <translation>当天无法在 %1 之前结束。采用以下任一办法即可：%2</translation>
    </message>
    <message>
        <source>%1 is pinned before those that lead to it can be over; unpin it, or move it later</source>
        <translation>%1 被固定在其前置比赛结束之前；请取消固定或将其推后</translation>
    </message>
    <message>
        <source>nothing in the timetable has the number %1</source>
        <translation>赛程中没有场次号 %1</translation>
    </message>
    <message>
        <source>the number %1 has been given more than once; plan the day again</source>
        <translation>场次号 %1 被重复使用；请重新排定赛程</translation>
    </message>
    <message>
        <source>Remove the whole timetable, with its numbers?</source>
        <translation>删除整个赛程及其场次号？</translation>
    </message>
    <message>
        <source>Change timetable</source>
        <translation>修改赛程</translation>
    </message>
    <message>
        <source>%1. For times, double-click the heading and say so</source>
        <translation>%1。如要输入用时，请双击列标题并加以说明</translation>
    </message>
    <message>
        <source>%1 is taken off %2</source>
        <translation>已从 %2 中扣除 %1</translation>
    </message>
    <message>
        <source>%1 is not taken off %2</source>
        <translation>未从 %2 中扣除 %1</translation>
    </message>
    <message>
        <source>No school has a full team</source>
        <translation>没有学校凑齐一队</translation>
    </message>
    <message>
        <source>%1 was cleared in the file, but a merge erases nothing</source>
        <translation>%1 在该文件中已被清除，但合并不会删除任何内容</translation>
    </message>
    <message>
        <source>the finish %1 needs a start before it; write both by the 24-hour clock</source>
        <translation>到达时间 %1 需要一个更早的出发时间；请都用 24 小时制填写</translation>
    </message>
</context>
</TS>
