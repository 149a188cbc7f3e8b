<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BattleText</name>
    <message>
        <source>Stand Off</source>
        <translation>保持距离</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>逃离</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>护航</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Strike Through</source>
        <translation>穿插攻击</translation>
    </message>
    <message>
        <source>Ram</source>
        <translation>撞击</translation>
    </message>
    <message>
        <source>Guard Base</source>
        <translation>守卫基地</translation>
    </message>
    <message>
        <source>Point Blank</source>
        <translation>抵近</translation>
    </message>
    <message>
        <source>Avoid Base</source>
        <translation>避开基地</translation>
    </message>
    <message>
        <source>Return Home</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂流</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>主动进攻</translation>
    </message>
    <message>
        <source>Stand off</source>
        <translation>保持距离</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>撤退</translation>
    </message>
    <message>
        <source>Stand at all costs</source>
        <translation>死守不退</translation>
    </message>
    <message>
        <source>Strike through</source>
        <translation>穿插攻击</translation>
    </message>
    <message>
        <source>Guard base</source>
        <translation>守卫基地</translation>
    </message>
    <message>
        <source>Avoid base</source>
        <translation>避开基地</translation>
    </message>
    <message>
        <source>Fleet member</source>
        <translation>舰队成员</translation>
    </message>
    <message>
        <source>Attack dangerous first</source>
        <translation>优先攻击高威胁目标</translation>
    </message>
    <message>
        <source>Attack bases</source>
        <translation>攻击基地</translation>
    </message>
    <message>
        <source>Fire at the escorted&apos;s targets</source>
        <translation>向被护航者的目标开火</translation>
    </message>
    <message>
        <source>Fly at the escorted&apos;s targets</source>
        <translation>飞向被护航者的目标</translation>
    </message>
    <message>
        <source>Fly at what it fires at</source>
        <translation>飞向正在射击的目标</translation>
    </message>
    <message>
        <source>Quick strike</source>
        <translation>快速突击</translation>
    </message>
    <message>
        <source>Close to point blank</source>
        <translation>抵近攻击</translation>
    </message>
    <message>
        <source>Return home</source>
        <translation>返航</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>适中</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧密</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Hull speed</source>
        <translation>船体速度</translation>
    </message>
    <message>
        <source>Mass in kT</source>
        <translation>质量（kT）</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎数</translation>
    </message>
    <message>
        <source>Engine energy</source>
        <translation>引擎能量</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>发电机数</translation>
    </message>
    <message>
        <source>Generator energy</source>
        <translation>发电机能量</translation>
    </message>
    <message>
        <source>Evasive bonus</source>
        <translation>闪避加成</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>攻击加成</translation>
    </message>
    <message>
        <source>Engine damage, %</source>
        <translation>引擎损伤（%）</translation>
    </message>
    <message>
        <source>System damage, %</source>
        <translation>系统损伤（%）</translation>
    </message>
    <message>
        <source>Unnamed scenario</source>
        <translation>未命名场景</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>#%1 %2</source>
        <translation>#%1 %2</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>指定目标：%1</translation>
    </message>
    <message>
        <source>Clear the target</source>
        <translation>取消目标</translation>
    </message>
    <message>
        <source>Formation on or off</source>
        <translation>开关阵型</translation>
    </message>
    <message>
        <source>Fly a route</source>
        <translation>沿航线飞行</translation>
    </message>
    <message>
        <source>Steer by hand</source>
        <translation>手动驾驶</translation>
    </message>
    <message>
        <source>its next target</source>
        <translation>下一个目标</translation>
    </message>
    <message>
        <source>the fighters of %1</source>
        <translation>%1 的战机</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it has orders to retreat.</source>
        <translation>其 AI 奉命撤退，正在逃离。</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it is low on ammunition.</source>
        <translation>其 AI 因弹药不足而逃离。</translation>
    </message>
    <message>
        <source>Its own pilot flees, because it is badly damaged.</source>
        <translation>其 AI 因受损严重而逃离。</translation>
    </message>
    <message>
        <source>Its own pilot stands off from %1.</source>
        <translation>其 AI 正与 %1 保持距离。</translation>
    </message>
    <message>
        <source>Its own pilot circles %1, which leads its fleet.</source>
        <translation>其 AI 正环绕本舰队的领舰 %1 飞行。</translation>
    </message>
    <message>
        <source>Its own pilot idles, because it has no target.</source>
        <translation>其 AI 没有目标，正在待机。</translation>
    </message>
    <message>
        <source>Its own pilot idles, and is not closing on %1.</source>
        <translation>其 AI 正在待机，没有接近 %1。</translation>
    </message>
    <message>
        <source>Its own pilot runs in to fire a salvo at %1.</source>
        <translation>其 AI 正冲向 %1 准备齐射。</translation>
    </message>
    <message>
        <source>Its own pilot keeps away until its next strike.</source>
        <translation>其 AI 在下次攻击前保持距离。</translation>
    </message>
    <message>
        <source>Its own pilot runs in to ram %1.</source>
        <translation>其 AI 正冲向 %1 准备撞击。</translation>
    </message>
    <message>
        <source>Its own pilot peels off before its next ram.</source>
        <translation>其 AI 正在脱离，准备下次撞击。</translation>
    </message>
    <message>
        <source>Its own pilot guards the base.</source>
        <translation>其 AI 正在守卫基地。</translation>
    </message>
    <message>
        <source>Its own pilot closes to point blank on %1.</source>
        <translation>其 AI 正在抵近 %1。</translation>
    </message>
    <message>
        <source>Its own pilot returns to re-arm.</source>
        <translation>其 AI 正返航补给弹药。</translation>
    </message>
    <message>
        <source>Its own pilot can only drift, because it has no working engines.</source>
        <translation>引擎全部失效，其 AI 只能任其漂流。</translation>
    </message>
    <message>
        <source>a missing enemy</source>
        <translation>不存在的敌舰</translation>
    </message>
    <message>
        <source>Its own pilot goes round an enemy base that is in its way.</source>
        <translation>其 AI 正绕开挡路的敌方基地。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>Closes in and fights at the range of its guns.</source>
        <translation>逼近目标，并在火炮射程上作战。</translation>
    </message>
    <message>
        <source>Keeps its stand-off range, and circles its target.</source>
        <translation>保持交战距离，并环绕目标。</translation>
    </message>
    <message>
        <source>Flees from the start.</source>
        <translation>一开始就撤退。</translation>
    </message>
    <message>
        <source>Never flees, however badly it is hurt.</source>
        <translation>无论受损多重都不撤退。</translation>
    </message>
    <message>
        <source>Runs in, fires one salvo, and keeps away until the next.</source>
        <translation>冲上去齐射一轮，然后远离，等待下一轮。</translation>
    </message>
    <message>
        <source>Flies into its target, peels off, and does it again.</source>
        <translation>撞向目标，脱离后再次撞击。</translation>
    </message>
    <message>
        <source>Stays by a base of its own side, between it and the enemy.</source>
        <translation>留在己方基地旁，挡在基地与敌人之间。</translation>
    </message>
    <message>
        <source>Goes round enemy bases, and never flies at one.</source>
        <translation>绕开敌方基地，从不飞向它们。</translation>
    </message>
    <message>
        <source>Circles its escort target, if that ship has this option too.</source>
        <translation>如果护航目标也启用此选项，则环绕它飞行。</translation>
    </message>
    <message>
        <source>Flies at the largest enemy, and not the nearest.</source>
        <translation>飞向最大的敌舰，而不是最近的。</translation>
    </message>
    <message>
        <source>Flies at bases before any ship.</source>
        <translation>优先飞向基地，而不是舰船。</translation>
    </message>
    <message>
        <source>Fires at whatever the ship that it escorts fires at.</source>
        <translation>向被护航舰正在射击的目标开火。</translation>
    </message>
    <message>
        <source>Flies at whatever the ship that it escorts flies at.</source>
        <translation>飞向被护航舰正在接近的目标。</translation>
    </message>
    <message>
        <source>Flies at whatever the ship that it escorts fires at.</source>
        <translation>飞向被护航舰正在射击的目标。</translation>
    </message>
    <message>
        <source>They run in, fire one salvo, and keep away until the next.</source>
        <translation>战机冲上去齐射一轮，然后远离，等待下一轮。</translation>
    </message>
    <message>
        <source>They circle just off their target&apos;s hull.</source>
        <translation>战机紧贴目标船体环绕。</translation>
    </message>
    <message>
        <source>They dock to re-arm when their missiles are spent.</source>
        <translation>导弹耗尽后，战机返航补给。</translation>
    </message>
</context>
<context>
    <name>BreachText</name>
    <message>
        <source>wing %1, %2</source>
        <translation>编队 %1，%2</translation>
    </message>
    <message>
        <source>scenario %1, cue %2</source>
        <translation>场景 %1，事件 %2</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>escort group %1</source>
        <translation>护航组 %1</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>舰队</translation>
    </message>
    <message>
        <source>%1 is a second flagship; a fleet has at most one.</source>
        <translation>%1 是第二艘旗舰；一支舰队最多只能有一艘。</translation>
    </message>
    <message>
        <source>This cell holds more than one slot.</source>
        <translation>此格中有多个槽位。</translation>
    </message>
    <message>
        <source>This slot names neither a ship nor a class.</source>
        <translation>此槽位既未指定舰船，也未指定舰级。</translation>
    </message>
    <message>
        <source>The slot of %1 also names a class; it takes one or the other.</source>
        <translation>%1 的槽位还指定了舰级；两者只能选其一。</translation>
    </message>
    <message>
        <source>%1 is in this wing more than once.</source>
        <translation>%1 在此编队中出现了多次。</translation>
    </message>
    <message>
        <source>This is a second admiral; a wing has at most one.</source>
        <translation>这是第二艘指挥舰；一个编队最多只能有一艘。</translation>
    </message>
    <message>
        <source>The admiral must be a named ship.</source>
        <translation>指挥舰必须是指定的舰船。</translation>
    </message>
    <message>
        <source>%1 has more than %2 escorts.</source>
        <translation>%1 的护航舰超过了 %2 艘。</translation>
    </message>
    <message>
        <source>An escort must be a named ship; a class here crashes the game.</source>
        <translation>护航舰必须是指定的舰船；在此使用舰级会使游戏崩溃。</translation>
    </message>
    <message>
        <source>%1 is in both a wing and an escort group; a ship can be in only one of the two.</source>
        <translation>%1 同时位于编队和护航组中；一艘舰船只能属于其中之一。</translation>
    </message>
    <message>
        <source>%1 is named more than once among the escort groups.</source>
        <translation>%1 在护航组中出现了多次。</translation>
    </message>
    <message>
        <source>The fleet has no ship with the id &quot;%1&quot;.</source>
        <translation>舰队中没有 ID 为“%1”的舰船。</translation>
    </message>
    <message>
        <source>There is no flagship, and no admiral in the starting wing, so the mod will steer no one.</source>
        <translation>没有旗舰，初始编队中也没有指挥舰，因此 Mod 不会操控任何舰船。</translation>
    </message>
    <message>
        <source>%1 is the flagship, so it flies at the grid&apos;s centre and this slot does nothing.</source>
        <translation>%1 是旗舰，始终位于网格中心，此槽位不起作用。</translation>
    </message>
    <message>
        <source>Neither the fleet nor the scenario has a ship with the id &quot;%1&quot;, so it is ignored.</source>
        <translation>舰队和场景中都没有 ID 为“%1”的舰船，已将其忽略。</translation>
    </message>
    <message>
        <source>More than one ship has the id &quot;%1&quot;; plans and targets go to the first.</source>
        <translation>多艘舰船的 ID 都是“%1”；计划和目标只作用于第一艘。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be from %3 to %4; the run uses the nearer of those.</source>
        <translation>“%1”为 %2，但必须在 %3 到 %4 之间；模拟将使用较近的界限值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is %3, but must be from %4 to %5; the run uses the nearer of those.</source>
        <translation>%2 的“%1”为 %3，但必须在 %4 到 %5 之间；模拟将使用较近的界限值。</translation>
    </message>
    <message>
        <source>This group names no ship to escort.</source>
        <translation>此护航组未指定被护航的舰船。</translation>
    </message>
    <message>
        <source>This calls an enemy that the scenario lacks, so it clears the target.</source>
        <translation>场景中没有所指定的敌舰，因此会取消目标。</translation>
    </message>
    <message>
        <source>The plan of %1 has two options that exclude each other.</source>
        <translation>%1 的计划中有两个互斥的选项。</translation>
    </message>
</context>
<context>
    <name>Bridge</name>
    <message>
        <source>Install Deep Battle Formations, and enable it in the game&apos;s launcher.</source>
        <translation>请安装 Deep Battle Formations，并在游戏启动器中启用。</translation>
    </message>
    <message>
        <source>Restart the game for the new spacing, which holds for all your campaigns.</source>
        <translation>请重启游戏以应用新间距；间距对所有生涯生效。</translation>
    </message>
    <message>
        <source>Turn formations on in the mod&apos;s LunaLib settings.</source>
        <translation>请在该 Mod 的 LunaLib 设置中开启阵型。</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>无法删除：%1</translation>
    </message>
    <message>
        <source>the design&apos;s campaign is not saved here</source>
        <translation>此处没有该方案所属生涯的存档</translation>
    </message>
    <message>
        <source>the design names ships that are from no campaign saved here</source>
        <translation>方案中的舰船不属于此处保存的任何生涯</translation>
    </message>
    <message>
        <source>the design belongs to no campaign, and would fit those of %1</source>
        <translation>方案不属于任何生涯，可适用于 %1 的生涯</translation>
    </message>
    <message>
        <source>the campaign has wings or escorts that the design has not seen</source>
        <translation>生涯中有方案尚未同步的编队或护航</translation>
    </message>
    <message>
        <source>the game&apos;s spacing is %1 by %2, which the design has not seen</source>
        <translation>游戏中的间距为 %1 × %2，方案尚未同步</translation>
    </message>
    <message>
        <source>Restart the game, and enable Echelon Bridge under Mods in its launcher. This is needed only once.</source>
        <translation>请重启游戏，并在启动器的 Mods 中启用 Echelon Bridge。只需操作一次。</translation>
    </message>
    <message>
        <source>Restart the game, so that it loads the new Echelon Bridge.</source>
        <translation>请重启游戏，以加载新版 Echelon Bridge。</translation>
    </message>
    <message>
        <source>A send to another campaign had not arrived yet, and this one has taken its place. Send that design again later.</source>
        <translation>发往另一个生涯的方案尚未送达，已被本次发送取代。请稍后重新发送那个方案。</translation>
    </message>
    <message>
        <source>the design breaks a rule of the mod; fix its errors first</source>
        <translation>方案违反了 Mod 的规则；请先修正错误</translation>
    </message>
    <message>
        <source>the game&apos;s mods and saves folders are not set</source>
        <translation>尚未设置游戏的 Mod 和存档文件夹</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Raiders</source>
        <translation>劫掠者</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻队</translation>
    </message>
    <message>
        <source>Carrier Group</source>
        <translation>航母战斗群</translation>
    </message>
    <message>
        <source>Battle Fleet</source>
        <translation>主力舰队</translation>
    </message>
</context>
<context>
    <name>CampaignImport</name>
    <message>
        <source>left out, as an earlier ship has the id &quot;%1&quot;</source>
        <translation>已略过，因为前面已有舰船使用 ID“%1”</translation>
    </message>
    <message>
        <source>the hull &quot;%1&quot; is not in the catalog, so a stand-in with guessed figures takes its place</source>
        <translation>目录中没有船体“%1”，已用估算参数的替身代替</translation>
    </message>
    <message>
        <source>these weapons are not in the catalog, and are left out: %1</source>
        <translation>目录中没有以下武器，已略过：%1</translation>
    </message>
</context>
<context>
    <name>CampaignReader</name>
    <message>
        <source>the player&apos;s fleet is missing or empty; is this a campaign save?</source>
        <translation>玩家舰队缺失或为空；这是生涯存档吗？</translation>
    </message>
    <message>
        <source>it has %1 ships, over the limit of %2</source>
        <translation>共有 %1 艘舰船，超过了 %2 艘的上限</translation>
    </message>
    <message>
        <source>ship %1 is missing or has no id</source>
        <translation>舰船 %1 缺失或没有 ID</translation>
    </message>
    <message>
        <source>the unknown value &quot;%1&quot; is left out</source>
        <translation>已略过未知的值“%1”</translation>
    </message>
    <message>
        <source>%1; its backup, %2, was read instead, and is one save older</source>
        <translation>%1；已改为读取其备份 %2，即上一次保存的内容</translation>
    </message>
</context>
<context>
    <name>CatalogLoader</name>
    <message>
        <source>skipped, as no readable spec file has this id</source>
        <translation>已跳过，因为没有可读取的定义文件使用此 ID</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; leaves the game&apos;s folders</source>
        <translation>路径“%1”超出了游戏文件夹</translation>
    </message>
    <message>
        <source>the skin is skipped, as its base &quot;%1&quot; leads into a loop of skins</source>
        <translation>已跳过此皮肤，因为其基础船体“%1”形成了循环引用</translation>
    </message>
    <message>
        <source>the skin is skipped, as its base &quot;%1&quot; is missing</source>
        <translation>已跳过此皮肤，因为缺少其基础船体“%1”</translation>
    </message>
    <message>
        <source>the game&apos;s core data was not found, so only mods are read</source>
        <translation>未找到游戏核心数据，因此只读取 Mod</translation>
    </message>
</context>
<context>
    <name>ClipExport</name>
    <message>
        <source>the frames could not be encoded</source>
        <translation>无法编码画面帧</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Hulls: %1</source>
        <translation>船体：%1</translation>
    </message>
    <message>
        <source>Weapons: %1</source>
        <translation>武器：%1</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>射程 %1</translation>
    </message>
    <message>
        <source>give either --game DIR or --mod DIR</source>
        <translation>请指定 --game DIR 或 --mod DIR 之一</translation>
    </message>
    <message>
        <source>List the hulls and weapons of the game and its enabled mods</source>
        <translation>列出游戏及已启用 Mod 的船体和武器</translation>
    </message>
    <message>
        <source>Read this one mod alone</source>
        <translation>只读取这一个 Mod</translation>
    </message>
    <message>
        <source>the value cannot be empty</source>
        <translation>值不能为空</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but found &quot;%3&quot;</source>
        <translation>应为 %1 到 %2 之间的数，实际为“%3”</translation>
    </message>
    <message>
        <source>expected a whole number from 0 up, but found &quot;%1&quot;</source>
        <translation>应为不小于 0 的整数，实际为“%1”</translation>
    </message>
    <message>
        <source>The same seed gives the same result (default %1)</source>
        <translation>种子相同则结果相同（默认 %1）</translation>
    </message>
    <message>
        <source>released (default) or documented</source>
        <translation>released（默认）或 documented</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 格式输出结果</translation>
    </message>
    <message>
        <source>expected one of %1, but found &quot;%2&quot;</source>
        <translation>应为 %1 之一，实际为“%2”</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>a switch needs two wings that hold slots</source>
        <translation>切换需要两个含有槽位的编队</translation>
    </message>
    <message>
        <source>no flagship or admiral leads wing %1</source>
        <translation>编队 %1 没有旗舰或指挥舰带领</translation>
    </message>
    <message>
        <source>give --to DIR to write the files, or --game DIR to install them</source>
        <translation>请用 --to DIR 写出文件，或用 --game DIR 安装到游戏</translation>
    </message>
    <message>
        <source>Write a design&apos;s config files and the bridge mod, or install them</source>
        <translation>写出或安装方案的配置文件和桥接 Mod</translation>
    </message>
    <message>
        <source>The design</source>
        <translation>方案文件</translation>
    </message>
    <message>
        <source>The folder to write into, laid out as the game&apos;s</source>
        <translation>输出文件夹，结构与游戏文件夹相同</translation>
    </message>
    <message>
        <source>Add --game DIR to get the ships&apos; real sizes, figures and weapons.</source>
        <translation>加上 --game DIR 可获得舰船的真实舰级、参数和武器。</translation>
    </message>
    <message>
        <source>no ship of this fleet takes its slots</source>
        <translation>这支舰队中没有舰船接替它的槽位</translation>
    </message>
    <message>
        <source>is part of the save, which Echelon never writes to</source>
        <translation>属于存档的一部分，Echelon 绝不写入存档</translation>
    </message>
    <message>
        <source>%1: ships %2, wings %3, escort groups %4</source>
        <translation>%1：舰船 %2，编队 %3，护航组 %4</translation>
    </message>
    <message>
        <source>Make a design from a save&apos;s fleet, wings and escorts</source>
        <translation>根据存档中的舰队、编队和护航生成方案</translation>
    </message>
    <message>
        <source>A save&apos;s folder, campaign.xml or campaign.zip</source>
        <translation>存档文件夹、campaign.xml 或 campaign.zip</translation>
    </message>
    <message>
        <source>The design to write</source>
        <translation>要写入的方案文件</translation>
    </message>
    <message>
        <source>Keep this design&apos;s wings and escorts, and put the save&apos;s ships in them</source>
        <translation>保留此方案的编队和护航，并填入存档中的舰船</translation>
    </message>
    <message>
        <source>The folder that Starsector is installed in</source>
        <translation>远行星号的安装文件夹</translation>
    </message>
    <message>
        <source>The game&apos;s core folder, if it lies elsewhere</source>
        <translation>游戏的核心文件夹（若在别处）</translation>
    </message>
    <message>
        <source>The game&apos;s mods folder, if it lies elsewhere</source>
        <translation>游戏的 Mod 文件夹（若在别处）</translation>
    </message>
    <message>
        <source>The game&apos;s saves folder, if it lies elsewhere</source>
        <translation>游戏的存档文件夹（若在别处）</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>无法将结果写入标准输出</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 s</translation>
    </message>
    <message>
        <source>%1 / never</source>
        <translation>%1 / ∞</translation>
    </message>
    <message>
        <source>In all, %1</source>
        <translation>总计：%1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>the mod steers no ship in this run</source>
        <translation>本次模拟中 Mod 未操控任何舰船</translation>
    </message>
    <message>
        <source>give --json or --csv, but not both</source>
        <translation>--json 和 --csv 不能同时使用</translation>
    </message>
    <message>
        <source>Tabulate every wing switch, or follow each ship through one run</source>
        <translation>列表显示所有编队切换，或在一次模拟中跟踪每艘舰船</translation>
    </message>
    <message>
        <source>Follow each ship through this switch drill</source>
        <translation>在此切换演练中跟踪每艘舰船</translation>
    </message>
    <message>
        <source>Print the result as CSV</source>
        <translation>以 CSV 格式输出结果</translation>
    </message>
    <message>
        <source>Feed a trace&apos;s states to the controller and print its orders, always as JSON</source>
        <translation>将记录中的状态输入控制器并输出其指令，始终为 JSON</translation>
    </message>
    <message>
        <source>The trace</source>
        <translation>记录文件</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 has too few or too many values</source>
        <translation>%1 的值过少或过多</translation>
    </message>
    <message>
        <source>not expected: %1</source>
        <translation>多余的参数：%1</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>使用 --help 查看更多信息。</translation>
    </message>
    <message>
        <source>Checks, flies and exports Echelon&apos;s formation designs.</source>
        <translation>检查、模拟并导出 Echelon 的阵型方案。</translation>
    </message>
    <message>
        <source>wing %1 holds no slots</source>
        <translation>编队 %1 没有槽位</translation>
    </message>
    <message>
        <source>no escort group has a ship with the id &quot;%1&quot;</source>
        <translation>所有护航组中都没有 ID 为“%1”的舰船</translation>
    </message>
    <message>
        <source>expected a wing from 1 to 9, but found &quot;%1&quot;</source>
        <translation>应为 1 到 9 之间的编队，实际为“%1”</translation>
    </message>
    <message>
        <source>Draw this wing</source>
        <translation>绘制此编队</translation>
    </message>
    <message>
        <source>Draw the escort group that this ship is in</source>
        <translation>绘制此舰船所在的护航组</translation>
    </message>
    <message>
        <source>The .png or .svg file to write</source>
        <translation>要写入的 .png 或 .svg 文件</translation>
    </message>
    <message>
        <source>%1; switches that never form: %2</source>
        <translation>%1；无法成阵的切换：%2</translation>
    </message>
    <message>
        <source>expected two wings from 1 to 9, such as 1:2, but found &quot;%1&quot;</source>
        <translation>应为 1 到 9 之间的两个编队（如 1:2），实际为“%1”</translation>
    </message>
    <message>
        <source>Fly one of the design&apos;s scenarios, or cruise, turn, wing-cycle, contact, skirmish, ambush, carrier-strike or base-defence</source>
        <translation>模拟方案中的某个场景，或 cruise、turn、wing-cycle、contact、skirmish、ambush、carrier-strike、base-defence</translation>
    </message>
    <message>
        <source>give --switch or --scenario, but not both</source>
        <translation>--switch 和 --scenario 不能同时使用</translation>
    </message>
    <message>
        <source>there is no flagship or admiral to lead the run</source>
        <translation>没有旗舰或指挥舰带领本次模拟</translation>
    </message>
    <message>
        <source>wing %1 is empty</source>
        <translation>编队 %1 为空</translation>
    </message>
    <message>
        <source>Ships: %1. Flown for %2.</source>
        <translation>舰船：%1。模拟时长：%2。</translation>
    </message>
    <message>
        <source>%1  switch to %2: formed in %3 s</source>
        <translation>%1  切换到 %2：%3 秒成阵</translation>
    </message>
    <message>
        <source>%1  switch to %2: never formed</source>
        <translation>%1  切换到 %2：未能成阵</translation>
    </message>
    <message>
        <source>%1  %2 hits %3</source>
        <translation>%1  %2 撞上 %3</translation>
    </message>
    <message>
        <source>give either --switch or --scenario</source>
        <translation>请指定 --switch 或 --scenario 之一</translation>
    </message>
    <message>
        <source>Fly the switch drill between two wings</source>
        <translation>模拟两个编队之间的切换演练</translation>
    </message>
    <message>
        <source>How long to fly (default 300, or the scenario&apos;s own length)</source>
        <translation>模拟时长（默认 300，或场景自身的时长）</translation>
    </message>
    <message>
        <source>Write every ship&apos;s state, four times a second</source>
        <translation>写出每艘舰船的状态，每秒四次</translation>
    </message>
    <message>
        <source>expected a wing from 1 to 9 and a row and a column from 0 to 6, such as 1:0:3, but found &quot;%1&quot;</source>
        <translation>应为 1 到 9 的编队及 0 到 6 的行和列（如 1:0:3），实际为“%1”</translation>
    </message>
    <message>
        <source>--pin: the fleet has no ship with the id &quot;%1&quot;</source>
        <translation>--pin：舰队中没有 ID 为“%1”的舰船</translation>
    </message>
    <message>
        <source>expected a file in a folder that exists</source>
        <translation>应为已有文件夹中的文件</translation>
    </message>
    <message>
        <source>%1% done; %2</source>
        <translation>已完成 %1%；%2</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>优化前：%1</translation>
    </message>
    <message>
        <source>After:  %1</source>
        <translation>优化后：%1</translation>
    </message>
    <message>
        <source>Keep these ships in their cells</source>
        <translation>固定这些舰船所在的格子</translation>
    </message>
    <message>
        <source>Keep these cells as they are</source>
        <translation>保持这些格子不变</translation>
    </message>
    <message>
        <source>Scale the work of the search (default 1)</source>
        <translation>搜索工作量的倍数（默认 1）</translation>
    </message>
    <message>
        <source>How many threads to use (default: one for each core)</source>
        <translation>使用的线程数（默认每核一个）</translation>
    </message>
    <message>
        <source>finding: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>    fix: %1</source>
        <translation>    修复：%1</translation>
    </message>
    <message>
        <source>%1: no errors or warnings</source>
        <translation>%1：没有错误或警告</translation>
    </message>
    <message>
        <source>List a design&apos;s errors and warnings, and what will go wrong in battle</source>
        <translation>列出方案的错误、警告以及战斗中会出现的问题</translation>
    </message>
    <message>
        <source>%1 would overwrite the design</source>
        <translation>%1 会覆盖方案文件</translation>
    </message>
    <message>
        <source>--wing: the code holds a whole design, not one wing</source>
        <translation>--wing：该分享码是完整方案，而非单个编队</translation>
    </message>
    <message>
        <source>no wing is empty; name one to replace with --wing</source>
        <translation>没有空编队；请用 --wing 指定要替换的编队</translation>
    </message>
    <message>
        <source>Fit a shared code to a design&apos;s deployed ships</source>
        <translation>将分享码套用到方案中已部署的舰船</translation>
    </message>
    <message>
        <source>The code, or a message that holds it</source>
        <translation>分享码，或含有分享码的消息</translation>
    </message>
    <message>
        <source>The design with your fleet</source>
        <translation>含有你的舰队的方案</translation>
    </message>
    <message>
        <source>Put a wing&apos;s code here (default: the first empty wing)</source>
        <translation>将编队分享码放入此编队（默认为第一个空编队）</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translation>应为%1，实际为“%2”</translation>
    </message>
    <message>
        <source>two spacings from %1 to %2, such as 600:550</source>
        <translation>介于 %1 和 %2 之间的两个间距（如 600:550）</translation>
    </message>
    <message>
        <source>two distances, such as 1200:-300</source>
        <translation>两个距离（如 1200:-300）</translation>
    </message>
    <message>
        <source>Show the fire that a wing brings to bear on each bearing</source>
        <translation>显示编队在各个方向上的火力</translation>
    </message>
    <message>
        <source>The wing (default: the starting wing)</source>
        <translation>编队（默认为初始编队）</translation>
    </message>
    <message>
        <source>Try this spacing in place of the design&apos;s</source>
        <translation>用此间距代替方案的间距</translation>
    </message>
    <message>
        <source>List who can fire at this place, in su from the commander</source>
        <translation>列出能向此位置开火的舰船，位置以距领舰的 su 计</translation>
    </message>
    <message>
        <source>no ship is deployed</source>
        <translation>没有已部署的舰船</translation>
    </message>
    <message>
        <source>the design names ships that are not this campaign&apos;s; fit it to this fleet with import --layout</source>
        <translation>方案中有不属于此生涯的舰船；请用 import --layout 套用到这支舰队</translation>
    </message>
    <message>
        <source>Import the save to take the game&apos;s, or give --replace to replace them.</source>
        <translation>导入存档以采用游戏中的内容，或用 --replace 将其替换。</translation>
    </message>
    <message>
        <source>Name a campaign with --campaign SAVE, or fit the design to its fleet with import --layout.</source>
        <translation>请用 --campaign SAVE 指定生涯，或用 import --layout 将方案套用到其舰队。</translation>
    </message>
    <message>
        <source>A save of the campaign that is to get the design</source>
        <translation>要接收方案的生涯的存档</translation>
    </message>
    <message>
        <source>Replace even wings, escorts and spacing that the design has not seen</source>
        <translation>方案尚未同步的编队、护航和间距也一并替换</translation>
    </message>
    <message>
        <source>this design has wings, escorts, scenarios or edited ships that would be lost. Name it with --layout too, to keep them, or give --replace.</source>
        <translation>此方案中的编队、护航、场景或修改过的舰船将会丢失。要保留，请同时用 --layout 指定它；否则请加上 --replace。</translation>
    </message>
    <message>
        <source>this file exists, and cannot be read as a design. Give --replace to write over it.</source>
        <translation>此文件已存在，且无法作为方案读取。加上 --replace 可将其覆盖。</translation>
    </message>
    <message>
        <source>Write over a design that has wings</source>
        <translation>覆盖已有编队的方案</translation>
    </message>
    <message>
        <source>Hull hits and time to form, from each row&apos;s wing to each column&apos;s:</source>
        <translation>从各行编队切换到各列编队的碰撞次数和成阵时间：</translation>
    </message>
    <message>
        <source>give one of --wing, --escorts and --all</source>
        <translation>请指定 --wing、--escorts、--all 之一</translation>
    </message>
    <message>
        <source>Draw a wing, an escort group or the whole design</source>
        <translation>绘制编队、护航组或整个方案</translation>
    </message>
    <message>
        <source>Draw all wings and escorts with the ships and the code, for a forum</source>
        <translation>绘制所有编队和护航，附上舰船和分享码，便于发到论坛</translation>
    </message>
    <message>
        <source>The .png file to write</source>
        <translation>要写入的 .png 文件</translation>
    </message>
    <message>
        <source>hull hits: %1; near misses: %2; mean time to form: %3 s</source>
        <translation>碰撞：%1；险些相撞：%2；平均成阵时间：%3 秒</translation>
    </message>
    <message>
        <source>there are no wings or escorts to share</source>
        <translation>没有可分享的编队或护航</translation>
    </message>
    <message>
        <source>Print a design or one wing as a code that other players can adopt</source>
        <translation>将方案或单个编队输出为分享码，供其他玩家套用</translation>
    </message>
    <message>
        <source>Share this wing alone</source>
        <translation>只分享此编队</translation>
    </message>
    <message>
        <source>%1  %2 is lost</source>
        <translation>%1  我方损失 %2</translation>
    </message>
    <message>
        <source>%1  the enemy&apos;s %2 is destroyed</source>
        <translation>%1  敌方 %2 被击毁</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Hull hits: %1. Near misses: %2.</source>
        <translation>碰撞：%1。险些相撞：%2。</translation>
    </message>
    <message>
        <source>Fly a wing switch or a scenario, and report hull hits and time to form</source>
        <translation>模拟编队切换或场景，并报告碰撞和成阵时间</translation>
    </message>
    <message>
        <source>In the new design, %1 is replaced.</source>
        <translation>在新方案中，%1 已被替换。</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1, but found &quot;%2&quot;</source>
        <translation>应为 1 到 %1 之间的整数，实际为“%2”</translation>
    </message>
    <message>
        <source>Suggest a set of wings for the fleet, with spacing, tightness and escorts</source>
        <translation>为舰队推荐一组编队，含间距、紧密度和护航</translation>
    </message>
    <message>
        <source>The deployment points to fill (default: the design&apos;s budget)</source>
        <translation>要用满的部署点（默认为方案的上限）</translation>
    </message>
    <message>
        <source>expected wings from 1 to 9, such as 1,3, but found &quot;%1&quot;</source>
        <translation>应为 1 到 9 之间的编队（如 1,3），实际为“%1”</translation>
    </message>
    <message>
        <source>wing %1 is given twice</source>
        <translation>编队 %1 重复指定</translation>
    </message>
    <message>
        <source>no deployed flagship or admiral leads wing %1</source>
        <translation>编队 %1 没有已部署的旗舰或指挥舰带领</translation>
    </message>
    <message>
        <source>%1 DP against %2 DP. Runs of each: %3. Means, with 95% intervals:</source>
        <translation>%1 DP 对 %2 DP。各战 %3 场。平均值及 95% 置信区间：</translation>
    </message>
    <message>
        <source>--runs: expected a whole number</source>
        <translation>--runs：应为整数</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>Fight one enemy many times with each wing, and with the formation off</source>
        <translation>用每个编队以及关闭阵型的舰队与同一敌人多次交战</translation>
    </message>
    <message>
        <source>The wings to try (default: all that are in use)</source>
        <translation>要试战的编队（默认为所有在用的编队）</translation>
    </message>
    <message>
        <source>Where the enemy comes from, in turn (default: front,flank,rear)</source>
        <translation>敌人轮流来袭的方向（默认 front,flank,rear）</translation>
    </message>
    <message>
        <source>How many battles each wing fights (default 30)</source>
        <translation>每个编队的战斗场数（默认 30）</translation>
    </message>
    <message>
        <source>Search for a design whose wing switches have fewer hull hits and form sooner</source>
        <translation>搜索编队切换时碰撞更少、成阵更快的方案</translation>
    </message>
    <message>
        <source>Also move a quarter of the slots by one cell, and the spacings by a quarter</source>
        <translation>还允许四分之一的槽位移动一格，间距增减四分之一</translation>
    </message>
    <message>
        <source>%1: %2 (%3, in %4), ships: %5</source>
        <translation>%1：%2（%3，位于 %4），舰船：%5</translation>
    </message>
    <message>
        <source>the save has no fleet &quot;%1&quot;. Give a name or a number from these:</source>
        <translation>存档中没有舰队“%1”。请指定下列名称或编号之一：</translation>
    </message>
    <message>
        <source>several fleets are called &quot;%1&quot;. Give a number from these:</source>
        <translation>有多支舰队名为“%1”。请指定下列编号之一：</translation>
    </message>
    <message>
        <source>Another design, a built-in fleet, a faction&apos;s or a variant&apos;s id with --game, or a fleet&apos;s name or number with --save</source>
        <translation>另一个方案、内置舰队、势力或装配的 ID（配合 --game），或舰队的名称或编号（配合 --save）</translation>
    </message>
    <message>
        <source>The size of a faction&apos;s fleet (default: that of yours)</source>
        <translation>势力舰队的规模（默认与你的舰队相同）</translation>
    </message>
    <message>
        <source>The save that holds the enemy fleet</source>
        <translation>含有敌方舰队的存档</translation>
    </message>
    <message>
        <source>--save needs --game, for the figures of its ships</source>
        <translation>--save 需要 --game 来获取舰船参数</translation>
    </message>
    <message>
        <source>holds no fleet but the player&apos;s</source>
        <translation>除玩家舰队外没有其他舰队</translation>
    </message>
    <message>
        <source>the install lacks its hull, so its figures are guesses</source>
        <translation>游戏中缺少其船体，因此参数为估算值</translation>
    </message>
    <message>
        <source>--dp goes with --game, and a faction or a variant</source>
        <translation>--dp 须与 --game 及势力或装配一起使用</translation>
    </message>
    <message>
        <source>expected from 1 to %1 deployed ships</source>
        <translation>应有 1 到 %1 艘已部署的舰船</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no design file and no built-in fleet (%2). A faction needs --game.</source>
        <translation>“%1”既不是方案文件，也不是内置舰队（%2）。指定势力需要 --game。</translation>
    </message>
    <message>
        <source>The design breaks rules, and must be fixed before it can be exported.</source>
        <translation>方案违反了规则，修正后才能导出。</translation>
    </message>
    <message>
        <source>%1: up to %2 su from station, and %3 s beyond its slack</source>
        <translation>%1：最远偏离阵位 %2 su，超出活动范围 %3 秒</translation>
    </message>
</context>
<context>
    <name>CoverPainter</name>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 艘</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>左舷</translation>
    </message>
    <message>
        <source>Starboard</source>
        <translation>右舷</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>后方</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>全向</translation>
    </message>
    <message>
        <source>With this change</source>
        <translation>改动之后</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>Best arc</source>
        <translation>最佳射界</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Blocked by friends</source>
        <translation>被友舰遮挡</translation>
    </message>
    <message>
        <source>Soft ship met first</source>
        <translation>脆弱舰船先接敌</translation>
    </message>
</context>
<context>
    <name>CoverText</name>
    <message>
        <source>Ships: %1, with %2 DP</source>
        <translation>舰船：%1，共 %2 DP</translation>
    </message>
    <message>
        <source>Damage per second: ahead %1, port %2, starboard %3, astern %4, all round %5</source>
        <translation>每秒伤害：前方 %1，左舷 %2，右舷 %3，后方 %4，全向 %5</translation>
    </message>
    <message>
        <source>Fire blocked by friends: %1</source>
        <translation>被友舰遮挡的火力：%1</translation>
    </message>
    <message>
        <source>Carriers, missile ships and civilians in front: %1</source>
        <translation>位于前排的航母、导弹舰和民用舰：%1</translation>
    </message>
    <message>
        <source>Ships under a friend&apos;s point defence: %1</source>
        <translation>受友舰点防御保护的舰船：%1</translation>
    </message>
    <message>
        <source>%1°: %2, meets no ship</source>
        <translation>%1°：%2，不会遇到舰船</translation>
    </message>
    <message>
        <source>%1°: %2, meets %3 first</source>
        <translation>%1°：%2，最先遇到 %3</translation>
    </message>
    <message>
        <source>Out of every ship&apos;s range</source>
        <translation>在所有舰船的射程之外</translation>
    </message>
    <message>
        <source>%1; point defence %2</source>
        <translation>%1；点防御 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 blocked by %3</source>
        <translation>%1：%2 被 %3 遮挡</translation>
    </message>
    <message>
        <source>%1: %2, and %3 blocked by %4</source>
        <translation>%1：%2，另有 %3 被 %4 遮挡</translation>
    </message>
    <message>
        <source>%1 damage/s</source>
        <translation>%1 伤害/秒</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>CsvRow</name>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>an earlier row has this id too</source>
        <translation>前面已有一行使用此 ID</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is no number, and counts as blank</source>
        <translation>%1 的值“%2”不是数字，按空值处理</translation>
    </message>
    <message>
        <source>row &quot;%1&quot;</source>
        <translation>行“%1”</translation>
    </message>
    <message>
        <source>no column is named &quot;%1&quot;; the first row must name the columns, between commas</source>
        <translation>没有名为“%1”的列；第一行必须是以半角逗号分隔的列名</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>holds over %L1 files, and the rest are not read</source>
        <translation>文件超过 %L1 个，其余的不再读取</translation>
    </message>
</context>
<context>
    <name>DesignReader</name>
    <message>
        <source>this is not an Echelon design, whose format is &quot;echelon&quot;</source>
        <translation>这不是 Echelon 方案，方案的 format 应为“echelon”</translation>
    </message>
    <message>
        <source>version %1 is from a newer Echelon; this one reads up to version %2</source>
        <translation>版本 %1 来自更新的 Echelon；当前程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; belongs to an earlier ship too</source>
        <translation>前面已有舰船使用 ID“%1”</translation>
    </message>
    <message>
        <source>wing %1 is listed twice</source>
        <translation>编队 %1 重复出现</translation>
    </message>
</context>
<context>
    <name>Direction</name>
    <message>
        <source>Ahead</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>向后</translation>
    </message>
    <message>
        <source>To Port</source>
        <translation>向左舷</translation>
    </message>
    <message>
        <source>To Starboard</source>
        <translation>向右舷</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>P&amp;anels</source>
        <translation>面板(&amp;A)</translation>
    </message>
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
</context>
<context>
    <name>EnemyText</name>
    <message>
        <source>%1, %2 DP</source>
        <translation>%1，%2 DP</translation>
    </message>
</context>
<context>
    <name>Explanations</name>
    <message>
        <source>Left alone until %1 su from its station, then steered back to within %2 su.</source>
        <translation>偏离阵位 %1 su 以内不受干预，超出后会被带回 %2 su 以内。</translation>
    </message>
    <message>
        <source>It is never braked.</source>
        <translation>不会被强制减速。</translation>
    </message>
    <message>
        <source>With strong enemies near, it may not thrust away.</source>
        <translation>附近有强敌时，不得加速远离阵位。</translation>
    </message>
    <message>
        <source>Gets the game&apos;s own escort order, and is never steered by the mod.</source>
        <translation>使用游戏原版的护航指令，不受 Mod 操控。</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>待命</translation>
    </message>
    <message>
        <source>advancing</source>
        <translation>前出</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>开火</translation>
    </message>
    <message>
        <source>withdrawing</source>
        <translation>后撤</translation>
    </message>
    <message>
        <source>Cruise</source>
        <translation>巡航</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Wing cycle</source>
        <translation>编队轮换</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接敌</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>遭遇战</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>Carrier strike</source>
        <translation>航母突袭</translation>
    </message>
    <message>
        <source>Base defence</source>
        <translation>基地防御</translation>
    </message>
    <message>
        <source>there is no target</source>
        <translation>没有目标</translation>
    </message>
    <message>
        <source>its flux ran high</source>
        <translation>幅能过高</translation>
    </message>
    <message>
        <source>the target went out of range</source>
        <translation>目标已脱离射程</translation>
    </message>
    <message>
        <source>its missiles are spent or reloading</source>
        <translation>导弹已耗尽或正在装填</translation>
    </message>
    <message>
        <source>%1 is in no wing and no escort group, so it stays out of the preview.</source>
        <translation>%1 不在任何编队或护航组中，因此不会出现在预览里。</translation>
    </message>
    <message>
        <source>%1 has not arrived yet, because it is in the second wave.</source>
        <translation>%1 属于第二波，尚未抵达。</translation>
    </message>
    <message>
        <source>%1 has been destroyed, and is a wreck.</source>
        <translation>%1 已被击毁，成为残骸。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Overloaded for %1 s more.</source>
        <translation>过载还剩 %1 秒。</translation>
    </message>
    <message>
        <source>Hull %1%, flux %2%.</source>
        <translation>结构 %1%，幅能 %2%。</translation>
    </message>
    <message>
        <source>Colliding with %1.</source>
        <translation>正与 %1 碰撞。</translation>
    </message>
    <message>
        <source>a friendly base.</source>
        <translation>友方基地。</translation>
    </message>
    <message>
        <source>not steered, because there is no flagship or admiral to lead.</source>
        <translation>未受操控，因为没有旗舰或指挥舰带领。</translation>
    </message>
    <message>
        <source>the commander, making %1 su/s. The grid is centred on it and turns with it.</source>
        <translation>领舰，航速 %1 su/s。网格以它为中心并随它转向。</translation>
    </message>
    <message>
        <source>not steered, because it is an admiral and another ship leads.</source>
        <translation>未受操控，因为它是指挥舰，而带队的是另一艘舰船。</translation>
    </message>
    <message>
        <source>not steered, because it has no slot in %1.</source>
        <translation>未受操控，因为它在 %1 中没有槽位。</translation>
    </message>
    <message>
        <source>not steered, because the formation is off.</source>
        <translation>未受操控，因为阵型已关闭。</translation>
    </message>
    <message>
        <source>waiting %1 s more, so that a ship with less far to go can cross its path.</source>
        <translation>还需等待 %1 秒，让路程更短的舰船先通过。</translation>
    </message>
    <message>
        <source>%1 slot.</source>
        <translation>%1槽位。</translation>
    </message>
    <message>
        <source>Flown by the game&apos;s own AI, not by the mod.</source>
        <translation>由游戏自身的 AI 驾驶，不受 Mod 操控。</translation>
    </message>
    <message>
        <source>its target</source>
        <translation>其目标</translation>
    </message>
    <message>
        <source>Advancing to the flank, because %1 is out of range.</source>
        <translation>正前出至侧翼，因为 %1 在射程之外。</translation>
    </message>
    <message>
        <source>Firing on %1 from the flank, at %2% flux.</source>
        <translation>正从侧翼向 %1 开火，幅能 %2%。</translation>
    </message>
    <message>
        <source>Withdrawing, because %1.</source>
        <translation>正在后撤，因为%1。</translation>
    </message>
    <message>
        <source>Missiles held.</source>
        <translation>导弹暂不发射。</translation>
    </message>
    <message>
        <source>Fighters sent at %1.</source>
        <translation>已派战机攻击 %1。</translation>
    </message>
    <message>
        <source>Other ships push its goal %1 su aside.</source>
        <translation>其他舰船使其目的地偏移了 %1 su。</translation>
    </message>
    <message>
        <source>As in the game</source>
        <translation>游戏实际表现</translation>
    </message>
    <message>
        <source>As described</source>
        <translation>按 Mod 说明</translation>
    </message>
    <message>
        <source>Beyond that it is braked hard, whatever its pilot wants.</source>
        <translation>超出后会被强制急停，无论其 AI 意图如何。</translation>
    </message>
    <message>
        <source>Holds a station on the escorted ship&apos;s rear quarter, with %1 su of slack.</source>
        <translation>守在被护航舰侧后方的阵位，活动范围为 %1 su。</translation>
    </message>
    <message>
        <source>Waits astern with its missiles held. When the escorted ship has a target it comes up to the flank and fires, and it withdraws when dry or past %1% flux. A carrier stays astern and sends its fighters.</source>
        <translation>在后方待命并保留导弹。被护航舰有目标时前出至侧翼开火，弹药耗尽或幅能超过 %1% 时后撤。航母则留在后方并派出战机。</translation>
    </message>
    <message>
        <source>Fights on the escorted ship&apos;s beam. It falls back past %1% flux or %2% hard flux, and returns below %3%.</source>
        <translation>在被护航舰两侧作战。幅能超过 %1% 或硬幅能超过 %2% 时后撤，低于 %3% 时返回。</translation>
    </message>
    <message>
        <source>Leads the formation when the flagship is not deployed. Beside the flagship, the mod leaves an admiral unsteered.</source>
        <translation>旗舰未部署时带领阵型。旗舰在场时，Mod 不会操控指挥舰。</translation>
    </message>
    <message>
        <source>an enemy base.</source>
        <translation>敌方基地。</translation>
    </message>
    <message>
        <source>an enemy, keeping to its group&apos;s grid or route.</source>
        <translation>敌舰，正按所在小组的网格或航线行动。</translation>
    </message>
    <message>
        <source>an enemy.</source>
        <translation>敌舰。</translation>
    </message>
    <message>
        <source>has escorts. The mod steers its escorts but not the ship itself, which keeps company with the fleet.</source>
        <translation>有护航舰。Mod 只操控它的护航舰，它自己随舰队同行。</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <comment>Guard of Onslaught</comment>
        <translation>%2 的%1。</translation>
    </message>
    <message>
        <source>Left alone, %1 su from its station, inside its slack of %2 su.</source>
        <translation>不受干预，距阵位 %1 su，在 %2 su 的活动范围内。</translation>
    </message>
    <message>
        <source>Beyond its slack, so it is steered toward its station, %1 su away.</source>
        <translation>已超出活动范围，正被带回 %1 su 外的阵位。</translation>
    </message>
    <message>
        <source>Beyond its slack, %1 su from its station. With enemies near it slides back without turning.</source>
        <translation>已超出活动范围，距阵位 %1 su。附近有敌舰，因此平移返回而不转向。</translation>
    </message>
    <message>
        <source>%1 does not deploy, so it stays out of the preview.</source>
        <translation>%1 未部署，因此不会出现在预览里。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>holds a list, where an object in { } belongs</source>
        <translation>此处应为 { } 括起的对象，实际为列表</translation>
    </message>
    <message>
        <source>is not a LunaLib settings file</source>
        <translation>不是 LunaLib 设置文件</translation>
    </message>
    <message>
        <source>would be over the limit of %1 MB</source>
        <translation>将超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is over the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>is not UTF-8 text; save the file as UTF-8</source>
        <translation>不是 UTF-8 文本；请以 UTF-8 编码保存</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>this folder cannot be created</source>
        <translation>无法创建此文件夹</translation>
    </message>
    <message>
        <source>would be over the limit of %L1 values</source>
        <translation>将超过 %L1 个值的上限</translation>
    </message>
    <message>
        <source>is part of the save, which Echelon never writes to</source>
        <translation>属于存档的一部分，Echelon 绝不写入存档</translation>
    </message>
    <message>
        <source>Choose another folder, or open this one&apos;s Properties in Explorer and, on the Security tab, allow your account to modify it.</source>
        <translation>请选择其他文件夹，或在资源管理器中打开此文件夹的“属性”，在“安全”选项卡中允许你的账户修改。</translation>
    </message>
    <message>
        <source>Choose another folder, or give your account the right to write in this one.</source>
        <translation>请选择其他文件夹，或为你的账户授予此文件夹的写入权限。</translation>
    </message>
    <message>
        <source>Close the program that has this file open, and try again.</source>
        <translation>请关闭正在使用此文件的程序，然后重试。</translation>
    </message>
    <message>
        <source>no folder can be created in this one</source>
        <translation>无法在此文件夹中创建文件夹</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>Remove the slot</source>
        <translation>移除槽位</translation>
    </message>
    <message>
        <source>Give the slot to %1</source>
        <translation>将槽位交给 %1</translation>
    </message>
    <message>
        <source>Make it an ordinary slot</source>
        <translation>改为普通槽位</translation>
    </message>
    <message>
        <source>Space columns by %1 su and rows by %2 su</source>
        <translation>将列距设为 %1 su，行距设为 %2 su</translation>
    </message>
    <message>
        <source>Make %1 the one flagship</source>
        <translation>将 %1 设为唯一旗舰</translation>
    </message>
    <message>
        <source>Change the role of %1 to %2</source>
        <translation>将 %1 的角色改为%2</translation>
    </message>
    <message>
        <source>Take %1 out of every wing</source>
        <translation>将 %1 移出所有编队</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot; from the wings and escort groups</source>
        <translation>从编队和护航组中移除“%1”</translation>
    </message>
    <message>
        <source>Remove the escorts that name no ship</source>
        <translation>移除未指定舰船的护航位</translation>
    </message>
    <message>
        <source>wing %1</source>
        <translation>编队 %1</translation>
    </message>
    <message>
        <source>escorts of %1</source>
        <translation>%1 的护航舰</translation>
    </message>
    <message>
        <source>No ship of its class is left to fill this slot.</source>
        <translation>没有同级舰船可以填入此槽位。</translation>
    </message>
    <message>
        <source>This class slot will take %1, which leads an escort group.</source>
        <translation>此舰级槽位会占用 %1，而它是护航组的被护航舰。</translation>
    </message>
    <message>
        <source>This class slot will take %1, which also escorts %2, and the two will pull it different ways.</source>
        <translation>此舰级槽位会占用 %1，而它还在为 %2 护航，两者会把它拉向不同方向。</translation>
    </message>
    <message>
        <source>%1 will not lead while %2 is deployed, and as admiral it is not steered to its cell either.</source>
        <translation>%2 在场时 %1 不会带队，而且作为指挥舰，它也不会被带到自己的格子。</translation>
    </message>
    <message>
        <source>%1 has nothing to support %2 with: no fighters, and no weapon but point defence.</source>
        <translation>%1 无法支援 %2：没有战机，除点防御外也没有武器。</translation>
    </message>
    <message>
        <source>The station of the escort %1 lies on the cell of %2.</source>
        <translation>护航舰 %1 的阵位落在 %2 的格子上。</translation>
    </message>
    <message>
        <source>%1 is still not at rest on its station after %2.</source>
        <translation>%1 在 %2 之后仍未在阵位上停稳。</translation>
    </message>
    <message>
        <source>%1 are still not at rest on their stations after %2.</source>
        <translation>%1 在 %2 之后仍未在各自阵位上停稳。</translation>
    </message>
    <message>
        <source>%1→%2</source>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>never</source>
        <translation>无法成阵</translation>
    </message>
    <message>
        <source>%1 more</source>
        <comment>ships in a list</comment>
        <translation>另外 %1 艘</translation>
    </message>
    <message>
        <source>The stations of %1 and %2 are %3 su apart, but their hulls need %4 su.</source>
        <translation>%1 和 %2 的阵位相距 %3 su，但船体需要 %4 su。</translation>
    </message>
    <message>
        <source>%1 In all, %2 ships overlap.</source>
        <translation>%1共有 %2 艘舰船重叠。</translation>
    </message>
    <message>
        <source>%1 hits %2 at %3.</source>
        <translation>%1 在 %3 撞上 %2。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The deployed ships cost %1 DP, but the budget is %2.</source>
        <translation>已部署的舰船需要 %1 DP，但上限为 %2。</translation>
    </message>
    <message>
        <source>%1 is no longer in your fleet, but still holds a place.</source>
        <translation>%1 已不在你的舰队中，但仍占着位置。</translation>
    </message>
    <message>
        <source>%1 are no longer in your fleet, but still hold places.</source>
        <translation>%1 已不在你的舰队中，但仍占着位置。</translation>
    </message>
    <message>
        <source>%1 is a civilian ship, but has a slot in a wing.</source>
        <translation>%1 是民用舰，却在编队中占有槽位。</translation>
    </message>
    <message>
        <source>%1 are civilian ships, but have slots in a wing.</source>
        <translation>%1 是民用舰，却在编队中占有槽位。</translation>
    </message>
    <message>
        <source>No ship of its class is left to fill this slot, or %1 more.</source>
        <translation>没有同级舰船可以填入此槽位及另外 %1 个槽位。</translation>
    </message>
    <message>
        <source>An enemy from ahead meets %1 first, and it belongs behind the line.</source>
        <translation>正面来敌会最先遇到 %1，而它应在战线之后。</translation>
    </message>
    <message>
        <source>An enemy from ahead meets %1 first, and they belong behind the line.</source>
        <translation>正面来敌会最先遇到 %1，而它们应在战线之后。</translation>
    </message>
    <message>
        <source>%1 is in the way of %2, which loses %3 of its fire ahead.</source>
        <translation>%1 挡住了 %2，使其损失 %3 的前向火力。</translation>
    </message>
    <message>
        <source>Also blocked: %1.</source>
        <translation>同样被遮挡：%1。</translation>
    </message>
    <message>
        <source>Nothing covers %1 on the port flank.</source>
        <translation>左翼的 %1 无人掩护。</translation>
    </message>
    <message>
        <source>Nothing covers %1 on the starboard flank.</source>
        <translation>右翼的 %1 无人掩护。</translation>
    </message>
    <message>
        <source>The port flank is open: %1, against %2 to starboard.</source>
        <translation>左翼空虚：%1，而右翼为 %2。</translation>
    </message>
    <message>
        <source>The starboard flank is open: %1, against %2 to port.</source>
        <translation>右翼空虚：%1，而左翼为 %2。</translation>
    </message>
    <message>
        <source>%1 is too far from a larger ship for its Escort Package.</source>
        <translation>%1 离更大的舰船太远，护航套件无法充分生效。</translation>
    </message>
    <message>
        <source>%1 are too far from a larger ship for their Escort Packages.</source>
        <translation>%1 离更大的舰船太远，护航套件无法充分生效。</translation>
    </message>
    <message>
        <source>The ships are too far apart to support each other, and bring %1 of the fire that they could.</source>
        <translation>舰船相距太远，无法互相支援，只能发挥 %1 的火力。</translation>
    </message>
    <message>
        <source>%1 is too far out: after a quarter turn it needs about %2 s to regain its station.</source>
        <translation>%1 太靠外：转向 90° 后约需 %2 秒才能回到阵位。</translation>
    </message>
    <message>
        <source>Also too far out: %1.</source>
        <translation>同样太靠外：%1。</translation>
    </message>
    <message>
        <source>%1 cannot keep up with %2: top speed %3 against %4.</source>
        <translation>%1 跟不上 %2：最高航速 %3 对 %4。</translation>
    </message>
    <message>
        <source>%1 have nothing to support %2 with: no fighters, and no weapon but point defence.</source>
        <translation>%1 无法支援 %2：没有战机，除点防御外也没有武器。</translation>
    </message>
    <message>
        <source>%1 hits %2 when the commander makes a quarter turn.</source>
        <translation>领舰转向 90° 时，%1 会撞上 %2。</translation>
    </message>
    <message>
        <source>%1 Turning both ways: hull hits %2, near misses %3.</source>
        <translation>%1左右转向合计：碰撞 %2，险些相撞 %3。</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Remove the slots</source>
        <translation>移除这些槽位</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>交换 %1 和 %2</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 移到 %2</translation>
    </message>
    <message>
        <source>. </source>
        <comment>between commands</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>Set the slot to %1</source>
        <translation>将槽位设为%1</translation>
    </message>
    <message>
        <source>Set their slots to %1</source>
        <translation>将它们的槽位设为%1</translation>
    </message>
    <message>
        <source>Reduce the spacing to %1 su</source>
        <translation>将间距缩小到 %1 su</translation>
    </message>
    <message>
        <source>Widen the spacing to %1 su</source>
        <translation>将间距扩大到 %1 su</translation>
    </message>
    <message>
        <source>Take %1 out of the escort group</source>
        <translation>将 %1 移出护航组</translation>
    </message>
    <message>
        <source>Keep %1 out of the battle</source>
        <translation>不让 %1 参战</translation>
    </message>
    <message>
        <source>Do not deploy %1</source>
        <translation>不部署 %1</translation>
    </message>
    <message>
        <source>Replace by role</source>
        <translation>按定位替换</translation>
    </message>
    <message>
        <source>Tune the wings</source>
        <translation>优化编队</translation>
    </message>
    <message>
        <source>%1 Over all wing switches: hull hits %2, near misses %3.</source>
        <translation>%1所有编队切换合计：碰撞 %2，险些相撞 %3。</translation>
    </message>
    <message>
        <source>Too many ships are deployed to fly every wing switch: %1 of %2 went unchecked.</source>
        <translation>部署的舰船太多，无法模拟所有编队切换：%2 种中有 %1 种未检查。</translation>
    </message>
    <message>
        <source>%1: hull hits %2, time to form %3</source>
        <translation>%1：碰撞 %2，成阵时间 %3</translation>
    </message>
</context>
<context>
    <name>ForumPage</name>
    <message>
        <source>%1 / %2 DP</source>
        <translation>%1 / %2 DP</translation>
    </message>
    <message>
        <source>The front is up</source>
        <translation>上方为前方</translation>
    </message>
    <message>
        <source>Spacing %1 by %2 su</source>
        <translation>间距 %1 × %2 su</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a letter and its tightness</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>%1 的护航舰</translation>
    </message>
    <message>
        <source>%1 · %2 DP</source>
        <translation>%1 · %2 DP</translation>
    </message>
    <message>
        <source>Paste this code into Echelon to fit these wings to your own fleet.</source>
        <translation>将此分享码粘贴到 Echelon，即可把这些编队套用到你自己的舰队。</translation>
    </message>
</context>
<context>
    <name>GameFolders</name>
    <message>
        <source>Name the game&apos;s folder, or both the mods and the saves.</source>
        <translation>请指定游戏文件夹，或同时指定 Mod 和存档文件夹。</translation>
    </message>
</context>
<context>
    <name>GameInstall</name>
    <message>
        <source>this is not Starsector&apos;s folder: it has no core data, mods or saves</source>
        <translation>这不是远行星号的文件夹：其中没有核心数据、Mod 或存档</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>此文件夹不存在</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>&amp;Getting Started</source>
        <translation>入门(&amp;G)</translation>
    </message>
    <message>
        <source>A formation in five steps</source>
        <translation>五步排好阵型</translation>
    </message>
    <message>
        <source>&amp;About Echelon</source>
        <translation>关于 Echelon(&amp;A)</translation>
    </message>
    <message>
        <source>Echelon %1</source>
        <translation>Echelon %1</translation>
    </message>
    <message>
        <source>A formation editor for the Starsector mod Deep Battle Formations. Free under the MIT licence.</source>
        <translation>远行星号 Mod“Deep Battle Formations”的阵型编辑器。以 MIT 许可证自由发布。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>1. Press Import Save to bring in your fleet, and tick the ships that deploy.
2. Choose Wing → Suggest Wings, or choose a ship and click a cell to place it.
3. Select slots and press %1, %2 or %3 to set how tightly they are held.
4. Press %4 to watch the switch to the second wing, and read the Findings.
5. Press Send to Game.</source>
        <translation>1. 点击“导入存档”导入你的舰队，并勾选要部署的舰船。
2. 选择“编队 → 推荐编队”，或选择一艘舰船并点击格子放置。
3. 选中槽位，按 %1、%2 或 %3 设置紧密度。
4. 按 %4 观看切换到第二个编队，并查看“问题”面板。
5. 点击“发送到游戏”。</translation>
    </message>
</context>
<context>
    <name>HullFields</name>
    <message>
        <source>Size</source>
        <translation>舰级</translation>
    </message>
    <message>
        <source>Defined by</source>
        <translation>定义方式</translation>
    </message>
    <message>
        <source>Game figures</source>
        <translation>游戏参数</translation>
    </message>
    <message>
        <source>Battle Manual</source>
        <translation>战斗手册</translation>
    </message>
    <message>
        <source>The Battle Manual works speed and acceleration out from mass and engines. Such a hull flies by inertia.</source>
        <translation>战斗手册（Battle Manual）根据质量和引擎计算航速与加速度。这类船体按惯性飞行。</translation>
    </message>
    <message>
        <source>Speed by the manual</source>
        <translation>手册航速</translation>
    </message>
    <message>
        <source>%L1 su/s and %L2 su/s² in the usual units</source>
        <translation>换算为常用单位：%L1 su/s，%L2 su/s²</translation>
    </message>
    <message>
        <source>Thrusters or mega fusion drive</source>
        <translation>推进器或巨型聚变引擎</translation>
    </message>
    <message>
        <source>Long ram (IMT)</source>
        <translation>远程撞击（IMT）</translation>
    </message>
    <message>
        <source>For each fighter.</source>
        <translation>每架战机的数量。</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>重置：%1</translation>
    </message>
    <message>
        <source>Reset to the game&apos;s %L1 %2</source>
        <translation>重置为游戏中的 %L1 %2</translation>
    </message>
    <message>
        <source>Fighter bays</source>
        <translation>战机甲板</translation>
    </message>
    <message>
        <source>Fighters in bay %1</source>
        <translation>甲板 %1 的战机数</translation>
    </message>
    <message>
        <source>Agility, bay %1</source>
        <translation>甲板 %1 机动性</translation>
    </message>
    <message>
        <source>Sets the fighters&apos; speed and acceleration, as in the Battle Manual. 50 is usual.</source>
        <translation>按战斗手册决定战机的航速和加速度。通常为 50。</translation>
    </message>
    <message>
        <source>Missiles, bay %1</source>
        <translation>甲板 %1 导弹数</translation>
    </message>
    <message>
        <source>Bay %1&apos;s fighters have guns</source>
        <translation>甲板 %1 的战机装有机炮</translation>
    </message>
    <message>
        <source>Reset weapons and fighters</source>
        <translation>重置武器和战机</translation>
    </message>
</context>
<context>
    <name>JsonObject</name>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>键“%1”重复出现</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing</source>
        <translation>缺少键“%1”</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>further warnings are left out</source>
        <translation>其余警告已省略</translation>
    </message>
</context>
<context>
    <name>JsonValue</name>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>has %1 entries, over the limit of %2</source>
        <translation>有 %1 项，超过了 %2 项的上限</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot; in your language, but the name of your language, as its speakers write it.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Echelon will use this language the next time it starts.</source>
        <translation>Echelon 将在下次启动时使用此语言。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>Add a ship and make it the flagship. The formation flies around it.</source>
        <translation>添加一艘舰船并设为旗舰，阵型将围绕它飞行。</translation>
    </message>
    <message>
        <source>%1: formation off</source>
        <translation>%1：阵型已关闭</translation>
    </message>
    <message>
        <source>Scale Grid</source>
        <translation>比例网格</translation>
    </message>
    <message>
        <source>Battle Zone</source>
        <translation>战区</translation>
    </message>
    <message>
        <source>Wrecks</source>
        <translation>残骸</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>航迹</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>阵位</translation>
    </message>
    <message>
        <source>Target Lines</source>
        <translation>目标连线</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>基地</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Flux, Shields and Hull</source>
        <translation>幅能、护盾和结构</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Names and States</source>
        <translation>名称和状态</translation>
    </message>
    <message>
        <source>waits %1 s</source>
        <translation>等待 %1 秒</translation>
    </message>
    <message>
        <source>Hull hits: %1</source>
        <translation>碰撞：%1</translation>
    </message>
    <message>
        <source>Slack Rings</source>
        <translation>活动范围圈</translation>
    </message>
    <message>
        <source>Pilots&apos; Modes</source>
        <translation>AI 模式</translation>
    </message>
    <message>
        <source>%1: commander lost</source>
        <translation>%1：领舰已损失</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Flagship</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>The formation flies around it.</source>
        <translation>阵型围绕它飞行。</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>指挥舰</translation>
    </message>
    <message>
        <source>Leads when there is no flagship.</source>
        <translation>没有旗舰时由它带队。</translation>
    </message>
    <message>
        <source>Class slot</source>
        <translation>舰级槽位</translation>
    </message>
    <message>
        <source>Any free ship of the size fills it.</source>
        <translation>由该舰级的任意空闲舰船填入。</translation>
    </message>
    <message>
        <source>Pulled back when %1 su off station.</source>
        <translation>偏离阵位 %1 su 时会被带回。</translation>
    </message>
    <message>
        <source>The ship that they escort.</source>
        <translation>它们护航的舰船。</translation>
    </message>
</context>
<context>
    <name>LiveFleet</name>
    <message>
        <source>the bridge that wrote this does not report hull mods or officers. Import the save for them, or send once and restart the game.</source>
        <translation>写入此文件的桥接 Mod 不报告船体插件和军官。请导入存档来获取，或发送一次后重启游戏。</translation>
    </message>
</context>
<context>
    <name>LooseJsonParser</name>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is not JSON, which starts with {</source>
        <translation>这不是 JSON，JSON 应以 { 开头</translation>
    </message>
    <message>
        <source>there is more text after the closing bracket</source>
        <translation>右括号之后还有多余文本</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>文件意外结束，可能已被截断</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>此注释未闭合</translation>
    </message>
    <message>
        <source>brackets are nested beyond the limit of %1 levels</source>
        <translation>括号嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>键“%1”重复出现</translation>
    </message>
    <message>
        <source>expected a colon after &quot;%1&quot;</source>
        <translation>“%1”之后应为半角冒号</translation>
    </message>
    <message>
        <source>expected a comma or %1</source>
        <translation>应为半角逗号或 %1</translation>
    </message>
    <message>
        <source>this is a curly quotation mark; use a straight one</source>
        <translation>这是弯引号，请改用半角直引号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand here</source>
        <translation>此处不能出现“%1”</translation>
    </message>
    <message>
        <source>a backslash inside quotes must be doubled</source>
        <translation>引号内的反斜杠必须写两次</translation>
    </message>
    <message>
        <source>the file is over the limit of %L1 values</source>
        <translation>文件超过了 %L1 个值的上限</translation>
    </message>
    <message>
        <source>the line ends inside quotes</source>
        <translation>引号尚未闭合，该行就结束了</translation>
    </message>
</context>
<context>
    <name>ModList</name>
    <message>
        <source>only utility mods load beside the total conversion %1</source>
        <translation>完全转换 Mod %1 只能与工具类 Mod 一同加载</translation>
    </message>
    <message>
        <source>there is no mod_info.json here</source>
        <translation>此处没有 mod_info.json</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; leaves the game&apos;s folders</source>
        <translation>路径“%1”超出了游戏文件夹</translation>
    </message>
    <message>
        <source>the enabled mod &quot;%1&quot; was not found</source>
        <translation>未找到已启用的 Mod“%1”</translation>
    </message>
    <message>
        <source>%1, so the mod %2 is skipped</source>
        <translation>%1，因此跳过 Mod %2</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Frigate</source>
        <translation>护卫舰</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>驱逐舰</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>巡洋舰</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>主力舰</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>警卫</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支援</translation>
    </message>
    <message>
        <source>Brawler</source>
        <translation>格斗</translation>
    </message>
    <message>
        <source>Vanilla escort</source>
        <translation>原版护航</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>实弹</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>导弹</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Synergy</source>
        <translation>协同</translation>
    </message>
    <message>
        <source>Composite</source>
        <translation>复合</translation>
    </message>
    <message>
        <source>Universal</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Decorative</source>
        <translation>装饰</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Launch bay</source>
        <translation>起飞甲板</translation>
    </message>
    <message>
        <source>Station module</source>
        <translation>空间站模块</translation>
    </message>
    <message>
        <source>Collision radius</source>
        <translation>碰撞半径</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最高航速</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Deceleration</source>
        <translation>减速度</translation>
    </message>
    <message>
        <source>Top turn rate</source>
        <translation>最大转速</translation>
    </message>
    <message>
        <source>Turn acceleration</source>
        <translation>转向加速度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>横队</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙形</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>楔形</translation>
    </message>
    <message>
        <source>Echelon</source>
        <comment>the shape</comment>
        <translation>梯形</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>纵队</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方阵</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>新月形</translation>
    </message>
    <message>
        <source>D</source>
        <comment>Defend</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>H</source>
        <comment>Hold</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>L</source>
        <comment>Lock</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>G</source>
        <comment>Guard</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>S</source>
        <comment>Support</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>B</source>
        <comment>Brawler</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>V</source>
        <comment>Vanilla escort</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>su/s</source>
        <translation>su/s</translation>
    </message>
    <message>
        <source>su/s²</source>
        <translation>su/s²</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>°/s²</source>
        <translation>°/s²</translation>
    </message>
    <message>
        <source>Any frigate</source>
        <translation>任意护卫舰</translation>
    </message>
    <message>
        <source>Any destroyer</source>
        <translation>任意驱逐舰</translation>
    </message>
    <message>
        <source>Any cruiser</source>
        <translation>任意巡洋舰</translation>
    </message>
    <message>
        <source>Any capital</source>
        <translation>任意主力舰</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>无舰船</translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>short for wing</comment>
        <translation>W%1</translation>
    </message>
    <message>
        <source>the escort group of %1 was disbanded</source>
        <translation>%1 的护航组已解散</translation>
    </message>
    <message>
        <source>%1 left the escort of %2</source>
        <translation>%1 已不再为 %2 护航</translation>
    </message>
    <message>
        <source>%1 left %2</source>
        <comment>ship left wings</comment>
        <translation>%1 已离开 %2</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>combat role</comment>
        <translation>战列</translation>
    </message>
    <message>
        <source>Flanker</source>
        <translation>侧袭</translation>
    </message>
    <message>
        <source>Missile support</source>
        <translation>导弹支援</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>航母</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Civilian</source>
        <translation>民用</translation>
    </message>
    <message>
        <source>Timid</source>
        <translation>胆小</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>谨慎</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>沉着</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>激进</translation>
    </message>
    <message>
        <source>Reckless</source>
        <translation>鲁莽</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小型</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中型</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大型</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>High explosive</source>
        <translation>高爆</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>破片</translation>
    </message>
    <message>
        <source>No shield</source>
        <translation>无护盾</translation>
    </message>
    <message>
        <source>Front shield</source>
        <translation>前盾</translation>
    </message>
    <message>
        <source>Omni shield</source>
        <translation>全角护盾</translation>
    </message>
    <message>
        <source>Phase cloak</source>
        <translation>相位线圈</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>战斗机</translation>
    </message>
    <message>
        <source>Interceptor</source>
        <translation>截击机</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>轰炸机</translation>
    </message>
    <message>
        <source>Support fighter</source>
        <translation>支援机</translation>
    </message>
    <message>
        <source>Refused flank</source>
        <translation>斜线阵</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>追击</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已损失</translation>
    </message>
    <message>
        <source>Mothballed</source>
        <translation>已封存</translation>
    </message>
    <message>
        <source>Home</source>
        <comment>a ship that is not deployed</comment>
        <translation>留守</translation>
    </message>
    <message>
        <source>Open: %1, %2</source>
        <translation>空缺：%1，%2</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <comment>what a slot wants, like a hull</comment>
        <translation>%1，类似 %2</translation>
    </message>
    <message>
        <source>Escorted</source>
        <translation>受护航</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>Guard of Onslaught</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>end of a list</comment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>within a list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The front is up. Columns are %1 su apart, and rows %2 su.</source>
        <translation>上方为前方。列距 %1 su，行距 %2 su。</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>%1 的护航舰</translation>
    </message>
    <message>
        <source>The front is up. Hulls and stations are to scale.</source>
        <translation>上方为前方。船体和阵位按比例绘制。</translation>
    </message>
    <message>
        <source>A formation for Deep Battle Formations</source>
        <translation>Deep Battle Formations 阵型</translation>
    </message>
    <message>
        <source>expected a name that ends in .png or .svg</source>
        <translation>文件名应以 .png 或 .svg 结尾</translation>
    </message>
    <message>
        <source>expected a name that ends in .png; this build of Echelon cannot write SVG</source>
        <translation>文件名应以 .png 结尾；此版本的 Echelon 无法写入 SVG</translation>
    </message>
</context>
<context>
    <name>PlanFields</name>
    <message>
        <source>Arrives in the second wave</source>
        <translation>随第二波抵达</translation>
    </message>
    <message>
        <source>Stand-off range</source>
        <translation>交战距离</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Helps in ramming, re-arming and changing target.</source>
        <translation>有助于撞击、补给弹药和更换目标。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>⚠ %1 (no such target)</source>
        <translation>⚠ %1（目标不存在）</translation>
    </message>
    <message>
        <source>Kill target</source>
        <translation>攻击目标</translation>
    </message>
    <message>
        <source>Escort target</source>
        <translation>护航目标</translation>
    </message>
    <message>
        <source>Fighters dock at</source>
        <translation>战机停靠于</translation>
    </message>
    <message>
        <source>Fighters: %1</source>
        <translation>战机：%1</translation>
    </message>
    <message>
        <source>Pilot&apos;s behaviour</source>
        <translation>AI 行为</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Options for its fighters</source>
        <translation>其战机的选项</translation>
    </message>
</context>
<context>
    <name>PlotPicture</name>
    <message>
        <source>Escort states</source>
        <translation>护航状态</translation>
    </message>
    <message>
        <source>%1 off station</source>
        <translation>%1 偏离阵位</translation>
    </message>
    <message>
        <source>Distance off station</source>
        <translation>偏离阵位的距离</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>活动范围</translation>
    </message>
</context>
<context>
    <name>PreviewHelm</name>
    <message>
        <source>There is no enemy to target. Try Contact or Skirmish.</source>
        <translation>没有可作为目标的敌舰。试试“接敌”或“遭遇战”。</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>nothing can be written in this folder</source>
        <translation>无法写入此文件夹</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 艘</translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>there is no such file or folder</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>this is not a save: it holds no campaign.xml or campaign.zip</source>
        <translation>这不是存档：其中没有 campaign.xml 或 campaign.zip</translation>
    </message>
</context>
<context>
    <name>ScaleBar</name>
    <message>
        <source>%1 su</source>
        <translation>%1 su</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>Friendly</source>
        <translation>友方</translation>
    </message>
    <message>
        <source>Figures and weapons</source>
        <translation>参数和武器</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>起始编队</translation>
    </message>
    <message>
        <source>Zone radius</source>
        <translation>战区半径</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Hull damage</source>
        <translation>结构伤害</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Scales the damage that gets past shields. At 0 no ship is lost.</source>
        <translation>穿透护盾的伤害倍率。设为 0 则不会损失舰船。</translation>
    </message>
    <message>
        <source>Route speed</source>
        <translation>航线速度</translation>
    </message>
    <message>
        <source>su/s</source>
        <translation>su/s</translation>
    </message>
    <message>
        <source>0 for as fast as it can.</source>
        <translation>0 表示全速。</translation>
    </message>
    <message>
        <source>full</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Clear the route</source>
        <translation>清除航线</translation>
    </message>
    <message>
        <source>To starboard</source>
        <translation>向右舷</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>6 × 6</source>
        <translation>6 × 6</translation>
    </message>
    <message>
        <source>7 × 7</source>
        <translation>7 × 7</translation>
    </message>
    <message>
        <source>Holds its grid</source>
        <translation>保持网格队形</translation>
    </message>
    <message>
        <source>Otherwise each ship goes its own way.</source>
        <translation>否则各舰自行行动。</translation>
    </message>
    <message>
        <source>All arrive in the second wave</source>
        <translation>全部随第二波抵达</translation>
    </message>
    <message>
        <source>Cell spacing</source>
        <translation>格子间距</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>90° is the way that the fleet faces at the start, and -90° is head on.</source>
        <translation>90° 为舰队的初始朝向，-90° 为迎面相对。</translation>
    </message>
    <message>
        <source>Route starts at</source>
        <translation>航线开始于</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The wing being edited</source>
        <translation>正在编辑的编队</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Pilots keep within this distance of where the flagship starts.</source>
        <translation>各舰 AI 不会离开旗舰起点超过此距离。</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>The pilots follow the Battle Manual of another game. One of its ticks lasts this long.</source>
        <translation>各舰 AI 遵循另一款游戏的战斗手册。这是其中一个时间刻的长度。</translation>
    </message>
    <message>
        <source>Length unit</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>The pilots follow the Battle Manual of another game. One of its units is this long.</source>
        <translation>各舰 AI 遵循另一款游戏的战斗手册。这是其中一个单位的长度。</translation>
    </message>
    <message>
        <source>Holds its cell</source>
        <translation>守住所在格子</translation>
    </message>
</context>
<context>
    <name>ScenarioReader</name>
    <message>
        <source>expected a point, such as [0, 1500]</source>
        <translation>应为坐标点，如 [0, 1500]</translation>
    </message>
    <message>
        <source>takes the scenario over the limit of %1 enemy ships</source>
        <translation>会使场景超过 %1 艘敌舰的上限</translation>
    </message>
</context>
<context>
    <name>SendDialogs</name>
    <message>
        <source>The Game and the Design Differ</source>
        <translation>游戏与方案不一致</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>&amp;Take the Game&apos;s</source>
        <translation>采用游戏中的(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Replace the Game&apos;s</source>
        <translation>替换游戏中的(&amp;R)</translation>
    </message>
    <message>
        <source>Restore Earlier Wings</source>
        <translation>恢复以前的编队</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Replaced on %1. Wings: %2. Escort groups: %3.</source>
        <translation>替换于 %1。编队：%2。护航组：%3。</translation>
    </message>
    <message>
        <source>In the copy</source>
        <translation>副本中</translation>
    </message>
    <message>
        <source>Each send keeps a copy of the wings, escorts and spacing that it replaces. Restoring puts a copy into this design, which you can undo, and sends it.</source>
        <translation>每次发送都会为被替换的编队、护航和间距保留副本。恢复会把副本放入此方案（可撤销）并发送。</translation>
    </message>
    <message>
        <source>&amp;Restore and Send</source>
        <translation>恢复并发送(&amp;R)</translation>
    </message>
    <message>
        <source>The game has wings, escorts or spacing that this design has not seen, so nothing was sent. Taking the game&apos;s can be undone. Replacing them keeps a copy, under Game → Restore Earlier Wings.</source>
        <translation>游戏中有此方案尚未同步的编队、护航或间距，因此未发送。采用游戏中的内容后可以撤销。替换则会保留副本，见“游戏 → 恢复以前的编队”。</translation>
    </message>
</context>
<context>
    <name>SendLock</name>
    <message>
        <source>another send is under way; try again in a moment</source>
        <translation>另一次发送正在进行；请稍后重试</translation>
    </message>
</context>
<context>
    <name>ShareText</name>
    <message>
        <source>No formation code was found. A code starts with ECH1.</source>
        <translation>未找到阵型分享码。分享码以 ECH1 开头。</translation>
    </message>
    <message>
        <source>The text is too long to be a formation code: the limit is %L1 bytes.</source>
        <translation>文本太长，不可能是阵型分享码：上限为 %L1 字节。</translation>
    </message>
    <message>
        <source>The code is damaged: part of it is missing. Copy all of it again.</source>
        <translation>分享码已损坏：缺少一部分。请重新完整复制。</translation>
    </message>
    <message>
        <source>The code is damaged: some of its characters have changed. Copy it again.</source>
        <translation>分享码已损坏：部分字符被改动。请重新复制。</translation>
    </message>
    <message>
        <source>The code is damaged, or needs a newer Echelon.</source>
        <translation>分享码已损坏，或需要更新版本的 Echelon。</translation>
    </message>
    <message>
        <source>The design has too many ships for one code. Share its wings one at a time.</source>
        <translation>方案中的舰船太多，一个分享码装不下。请逐个分享编队。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 slots filled.</source>
        <translation>%1：%3 个槽位已填入 %2 个。</translation>
    </message>
    <message>
        <source>All wings</source>
        <translation>所有编队</translation>
    </message>
    <message>
        <source>Escorts left out for want of a ship: %1.</source>
        <translation>因缺少舰船而略过的护航位：%1。</translation>
    </message>
    <message>
        <source>It was made for a spacing of %1 by %2 su. Yours is kept, since all wings share it.</source>
        <translation>它是按 %1 × %2 su 的间距设计的。由于所有编队共用间距，已保留你的设置。</translation>
    </message>
</context>
<context>
    <name>ShipMenu</name>
    <message>
        <source>No ship to choose: add one to the fleet</source>
        <translation>没有可选的舰船：请先向舰队添加</translation>
    </message>
    <message>
        <source>Drag others from the fleet</source>
        <translation>其他舰船请从舰队中拖入</translation>
    </message>
</context>
<context>
    <name>ShipReader</name>
    <message>
        <source>an id cannot be empty</source>
        <translation>ID 不能为空</translation>
    </message>
    <message>
        <source>a point has two numbers, as in [10, -5]</source>
        <translation>坐标点应有两个数，如 [10, -5]</translation>
    </message>
</context>
<context>
    <name>ShipText</name>
    <message>
        <source>%1 DP</source>
        <translation>%1 DP</translation>
    </message>
    <message>
        <source>%1, level %2, %3</source>
        <comment>an officer and their personality</comment>
        <translation>%1，%2 级，%3</translation>
    </message>
    <message>
        <source>Lost: it is not in the fleet that you imported last. Replace it to fill its slots.</source>
        <translation>已损失：上次导入的舰队中没有它。请替换它以填补槽位。</translation>
    </message>
    <message>
        <source>It is mothballed, so it cannot deploy.</source>
        <translation>它已封存，无法部署。</translation>
    </message>
    <message>
        <source>It stays home. Tick it in the fleet to deploy it.</source>
        <translation>它留守不出战。在舰队中勾选即可部署。</translation>
    </message>
    <message>
        <source>The hull &quot;%1&quot; was not found, so its size and figures are guesses.</source>
        <translation>未找到船体“%1”，其舰级和参数均为估算。</translation>
    </message>
    <message>
        <source>Meets the enemy with its guns and armour.</source>
        <translation>凭火炮和装甲正面迎敌。</translation>
    </message>
    <message>
        <source>Fast enough to work around the sides.</source>
        <translation>速度够快，可以迂回侧翼。</translation>
    </message>
    <message>
        <source>Fires missiles from behind the line.</source>
        <translation>在战线后方发射导弹。</translation>
    </message>
    <message>
        <source>Sends its fighters from behind the line.</source>
        <translation>在战线后方派出战机。</translation>
    </message>
    <message>
        <source>Slips in and out under a phase cloak.</source>
        <translation>借助相位潜行突入和脱离。</translation>
    </message>
    <message>
        <source>Not built to fight, so it is never chosen for a wing.</source>
        <translation>并非为战斗而造，不会被选入编队。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a hull mod and its effect</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>Since changed to %1, by the running game or by you.</source>
        <translation>此后已被运行中的游戏或你改为 %1。</translation>
    </message>
    <message>
        <source>%1 (typed)</source>
        <translation>%1（手动输入）</translation>
    </message>
    <message>
        <source>You typed this over the game&apos;s %1. Press Edit to reset it.</source>
        <translation>你用此值覆盖了游戏中的 %1。点击“编辑”可重置。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>机动</translation>
    </message>
    <message>
        <source>Zero-flux boost</source>
        <translation>零幅能加速</translation>
    </message>
    <message>
        <source>Added to its top speed while it has no flux.</source>
        <translation>没有幅能时加到最高航速上。</translation>
    </message>
    <message>
        <source>Added to its top speed while it makes no flux.</source>
        <translation>不产生幅能时加到最高航速上。</translation>
    </message>
    <message>
        <source>Added to its top speed at any flux.</source>
        <translation>任何幅能水平下都加到最高航速上。</translation>
    </message>
    <message>
        <source>Nav rating</source>
        <translation>导航等级</translation>
    </message>
    <message>
        <source>Hull and flux</source>
        <translation>结构和幅能</translation>
    </message>
    <message>
        <source>Deployment points</source>
        <translation>部署点</translation>
    </message>
    <message>
        <source>Hull integrity</source>
        <translation>结构值</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>装甲值</translation>
    </message>
    <message>
        <source>Flux capacity</source>
        <translation>幅能容量</translation>
    </message>
    <message>
        <source>Flux dissipation</source>
        <translation>幅能耗散</translation>
    </message>
    <message>
        <source>Shield flux per damage</source>
        <translation>护盾效率（幅能/伤害）</translation>
    </message>
    <message>
        <source>Shield upkeep</source>
        <translation>护盾维持</translation>
    </message>
    <message>
        <source>Point defence</source>
        <translation>点防御</translation>
    </message>
    <message>
        <source>Each does %1 damage a second, for %2 flux.</source>
        <translation>每门每秒造成 %1 伤害，产生 %2 幅能。</translation>
    </message>
    <message>
        <source>A friend in the way blocks it.</source>
        <translation>会被挡在中间的友舰遮挡。</translation>
    </message>
    <message>
        <source>It fires past friends.</source>
        <translation>可越过友舰开火。</translation>
    </message>
    <message>
        <source>Range: %1 su</source>
        <translation>射程：%1 su</translation>
    </message>
    <message>
        <source>Ammunition: %1</source>
        <translation>弹药：%1</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>%1 su</source>
        <translation>%1 su</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>战机</translation>
    </message>
    <message>
        <source>%1, %2 su/s, replaced in %3 s</source>
        <comment>a kind of fighter</comment>
        <translation>%1，%2 su/s，%3 秒补充</translation>
    </message>
    <message>
        <source>Hull mods</source>
        <translation>船体插件</translation>
    </message>
    <message>
        <source>S-mod</source>
        <translation>S 插</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>It comes from another mod, so Echelon cannot work out its effect. Pull the fleet from the running game to get the true figures.</source>
        <translation>它来自其他 Mod，Echelon 无法计算其效果。从运行中的游戏获取舰队即可得到真实参数。</translation>
    </message>
</context>
<context>
    <name>SuggestText</name>
    <message>
        <source>Battle line</source>
        <translation>战列线</translation>
    </message>
    <message>
        <source>Defensive ring</source>
        <translation>环形防御</translation>
    </message>
    <message>
        <source>Advance</source>
        <comment>a formation</comment>
        <translation>推进</translation>
    </message>
    <message>
        <source>A wing needs a commander, and one more warship that deploys and is in no escort group.</source>
        <translation>编队需要一艘领舰，以及另一艘已部署且不在护航组中的战舰。</translation>
    </message>
    <message>
        <source>For when you are surrounded: the tips of the line fold back, and guns face every way.</source>
        <translation>用于被包围时：战线两端向后收拢，火炮朝向四面八方。</translation>
    </message>
    <message>
        <source>For closing in: the middle of the line pushes ahead, and the flanks trail.</source>
        <translation>用于逼近敌人：战线中央前突，两翼随后。</translation>
    </message>
    <message>
        <source>For a wider enemy: the port flank strikes, while the starboard flank falls back so that it cannot be turned.</source>
        <translation>用于对付战线更宽的敌人：左翼出击，右翼后收以免被迂回。</translation>
    </message>
    <message>
        <source>For a stand-up fight: gun ships abreast, so that none blocks another&apos;s fire.</source>
        <translation>用于正面对决：炮舰并排，互不遮挡火力。</translation>
    </message>
    <message>
        <source>Damage per second: %1 ahead, %2 to port, %3 to starboard, %4 astern</source>
        <translation>每秒伤害：前方 %1，左舷 %2，右舷 %3，后方 %4</translation>
    </message>
    <message>
        <source>Time to form from the battle line: %1</source>
        <translation>从战列线切换的成阵时间：%1</translation>
    </message>
    <message>
        <source>Armour meets the enemy: %1.</source>
        <translation>重甲舰迎敌：%1。</translation>
    </message>
    <message>
        <source>%1 commands from behind the gun ships, since it could not hold the line.</source>
        <translation>%1 扛不住战线，因此在炮舰后方指挥。</translation>
    </message>
    <message>
        <source>Behind the armour: %1.</source>
        <translation>在重甲舰之后：%1。</translation>
    </message>
    <message>
        <source>There are too few gun ships to shelter %1.</source>
        <translation>炮舰太少，无法掩护 %1。</translation>
    </message>
    <message>
        <source>Fast ships take the flanks: %1.</source>
        <translation>快舰位于两翼：%1。</translation>
    </message>
    <message>
        <source>With a broadside facing out: %1.</source>
        <translation>侧舷火力朝外：%1。</translation>
    </message>
    <message>
        <source>%1 has its Escort Package at full strength, from %2.</source>
        <translation>%1 靠近 %2，护航套件完全生效。</translation>
    </message>
    <message>
        <source>Watching the stern: %1.</source>
        <translation>警戒后方：%1。</translation>
    </message>
    <message>
        <source>Now deployed: %1.</source>
        <translation>改为部署：%1。</translation>
    </message>
    <message>
        <source>Now staying home: %1.</source>
        <translation>改为留守：%1。</translation>
    </message>
    <message>
        <source>Spacing %1 × %2, for guns that reach about %4 and hulls that need %3</source>
        <translation>间距 %1 × %2：火炮射程约 %4，船体需要 %3</translation>
    </message>
    <message>
        <source>Spacing %1 × %2, for hulls that need %3</source>
        <translation>间距 %1 × %2：船体需要 %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 is escorted by ships that the line can spare: %2</source>
        <translation>%1 由战线上可抽调的舰船护航：%2</translation>
    </message>
    <message>
        <source>The grid has no room for %1.</source>
        <translation>网格中放不下 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 艘</translation>
    </message>
    <message>
        <source>For a smaller enemy: the flanks swing forward to wrap around it.</source>
        <translation>用于对付较小的敌人：两翼前出，将其包抄。</translation>
    </message>
    <message>
        <source>For an enemy that flees: the fast ships run ahead, and the rest hold the line.</source>
        <translation>用于对付溃逃的敌人：快舰前出追击，其余保持战线。</translation>
    </message>
    <message>
        <source>The deployed ships cost %1 of %2 DP.</source>
        <translation>已部署 %1 / %2 DP。</translation>
    </message>
    <message>
        <source>Hull hits on the way here from the other wings: %1</source>
        <translation>从其他编队切换过来时的碰撞：%1</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
</context>
<context>
    <name>TraceReader</name>
    <message>
        <source>the id &quot;%1&quot; belongs to an earlier ship too</source>
        <translation>前面已有舰船使用 ID“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither in the fleet nor among the hostiles</source>
        <translation>“%1”既不在舰队中，也不在敌舰中</translation>
    </message>
    <message>
        <source>expected W1 to W9 or toggle, but found &quot;%1&quot;</source>
        <translation>应为 W1 到 W9 或 toggle，实际为“%1”</translation>
    </message>
</context>
<context>
    <name>TrialText</name>
    <message>
        <source>From the front</source>
        <translation>从正面</translation>
    </message>
    <message>
        <source>From a flank</source>
        <translation>从侧翼</translation>
    </message>
    <message>
        <source>From the rear</source>
        <translation>从后方</translation>
    </message>
    <message>
        <source>DP lost</source>
        <translation>我方损失 DP</translation>
    </message>
    <message>
        <source>Enemy DP lost</source>
        <translation>敌方损失 DP</translation>
    </message>
    <message>
        <source>Guns bearing</source>
        <translation>火炮可射击</translation>
    </message>
    <message>
        <source>Fire held</source>
        <translation>因友舰停火</translation>
    </message>
    <message>
        <source>Damage to support</source>
        <translation>支援舰承伤</translation>
    </message>
    <message>
        <source>Off station</source>
        <translation>偏离阵位</translation>
    </message>
    <message>
        <source>The deployment points of the ships that you lost.</source>
        <translation>你损失的舰船的部署点。</translation>
    </message>
    <message>
        <source>The deployment points of the ships that the enemy lost.</source>
        <translation>敌方损失的舰船的部署点。</translation>
    </message>
    <message>
        <source>How often a gun that bore on an enemy ship held its fire, because a friend was in the line.</source>
        <translation>火炮已对准敌舰，却因友舰挡住射线而停火的比例。</translation>
    </message>
    <message>
        <source>How much of the fighting your ships spent more than %1 su from their stations.</source>
        <translation>交战中，你的舰船偏离阵位超过 %1 su 的时间占比。</translation>
    </message>
    <message>
        <source>Formation off</source>
        <translation>关闭阵型</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>You lost %1 of %2 DP, and the enemy %3 of %4.</source>
        <translation>你损失了 %1 / %2 DP，敌方损失了 %3 / %4。</translation>
    </message>
    <message>
        <source>Only %1 fought, so there is nothing to compare.</source>
        <translation>只有 %1 参战，无从比较。</translation>
    </message>
    <message>
        <source>These runs cannot tell %1 apart.</source>
        <translation>这些战斗分不出 %1 的高下。</translation>
    </message>
    <message>
        <source>%1 did best, and came out %2 DP ahead of %3.</source>
        <translation>%1 表现最好，比 %3 领先 %2 DP。</translation>
    </message>
    <message>
        <source>These runs cannot tell %1 apart, but %2 came out %3 DP ahead of %4.</source>
        <translation>这些战斗分不出 %1 的高下，但 %2 比 %4 领先 %3 DP。</translation>
    </message>
    <message>
        <source>The pilots are not the game&apos;s AI, so trials compare formations and do not forecast a battle.</source>
        <translation>这里的 AI 并非游戏的 AI，因此试战只用于比较阵型，不能预测战果。</translation>
    </message>
    <message>
        <source>How long your average gun had an enemy ship in range, in its arc and in the clear. Heavier guns count for more.</source>
        <translation>平均每门火炮在射程和射界内有敌舰且无遮挡的时长。火炮越重，权重越大。</translation>
    </message>
    <message>
        <source>The hull points that your carriers and missile ships lost.</source>
        <translation>你的航母和导弹舰损失的结构值。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>TuningText</name>
    <message>
        <source>Column spacing goes from %1 to %2</source>
        <translation>列距从 %1 改为 %2</translation>
    </message>
    <message>
        <source>Row spacing goes from %1 to %2</source>
        <translation>行距从 %1 改为 %2</translation>
    </message>
    <message>
        <source>Nothing better was found within these limits.</source>
        <translation>在这些限制下未找到更好的方案。</translation>
    </message>
    <message>
        <source>Tuning gains little within these limits.</source>
        <translation>在这些限制下，优化收效甚微。</translation>
    </message>
    <message>
        <source>%1: %2 moves from %3 to %4</source>
        <translation>%1：%2 从 %3 移到 %4</translation>
    </message>
    <message>
        <source>%1: %2 (%3) and %4 (%5) trade places</source>
        <translation>%1：%2（%3）与 %4（%5）互换位置</translation>
    </message>
    <message>
        <source>The paths of %1 and %2 still cross in %3. Moving one of them by hand may part them.</source>
        <translation>%1 和 %2 的航线在 %3 中仍会交叉。手动移动其中一艘或许能错开。</translation>
    </message>
</context>
<context>
    <name>XStreamGraph</name>
    <message>
        <source>the references form a loop</source>
        <translation>引用形成了循环</translation>
    </message>
</context>
<context>
    <name>XmlStream</name>
    <message>
        <source>it holds no campaign.xml</source>
        <translation>其中没有 campaign.xml</translation>
    </message>
    <message>
        <source>it is over the limit of %1 GB unpacked</source>
        <translation>解压后超过了 %1 GB 的上限</translation>
    </message>
    <message>
        <source>it holds more than its stated size</source>
        <translation>实际内容超过了声明的大小</translation>
    </message>
    <message>
        <source>a tag is over the limit of %1 MB</source>
        <translation>有标签超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the file ends too soon; the game may still be writing it</source>
        <translation>文件意外结束，游戏可能仍在写入</translation>
    </message>
    <message>
        <source>this is not sound XML: %1</source>
        <translation>这不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>tags are nested beyond the limit of %1 levels</source>
        <translation>标签嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the game&apos;s files have no DOCTYPE</source>
        <translation>游戏的文件不应含有 DOCTYPE</translation>
    </message>
</context>
<context>
    <name>echelon::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>F&amp;leet</source>
        <translation>舰队(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Wing</source>
        <translation>编队(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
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
        <source>(no key)</source>
        <translation>（无按键）</translation>
    </message>
</context>
<context>
    <name>echelon::ArcsView</name>
    <message>
        <source>Weapon arcs</source>
        <translation>武器射界</translation>
    </message>
    <message>
        <source>A longer arc is a longer range, but ranges are not to scale with the hull.</source>
        <translation>扇形越长，射程越远，但射程与船体不按同一比例绘制。</translation>
    </message>
</context>
<context>
    <name>echelon::BridgeActions</name>
    <message>
        <source>&amp;Send to Game</source>
        <translation>发送到游戏(&amp;S)</translation>
    </message>
    <message>
        <source>Put these wings and escorts into your campaign.</source>
        <translation>将这些编队和护航应用到你的生涯。</translation>
    </message>
    <message>
        <source>Remove the &amp;Bridge…</source>
        <translation>移除桥接 Mod(&amp;B)…</translation>
    </message>
    <message>
        <source>A design with errors cannot be sent. Findings lists them all.</source>
        <translation>有错误的方案无法发送。“问题”面板列出了全部错误。</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>&amp;Install and Send</source>
        <translation>安装并发送(&amp;I)</translation>
    </message>
    <message>
        <source>Replace the ships that your campaign lacks, or their slots stay empty: %1.</source>
        <translation>请替换生涯中缺少的舰船，否则其槽位将空置：%1。</translation>
    </message>
    <message>
        <source>Sent. The game takes the design on the campaign map.</source>
        <translation>已发送。游戏会在生涯地图上应用此方案。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove Echelon Bridge from the game? Wings that the game has taken stay in your campaign.</source>
        <translation>要从游戏中移除 Echelon Bridge 吗？已应用的编队会保留在生涯中。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>The bridge was removed.</source>
        <translation>桥接 Mod 已移除。</translation>
    </message>
    <message>
        <source>The bridge was not removed.</source>
        <translation>桥接 Mod 未移除。</translation>
    </message>
    <message>
        <source>Restore &amp;Earlier Wings…</source>
        <translation>恢复以前的编队(&amp;E)…</translation>
    </message>
    <message>
        <source>Bring back what a send replaced in the game.</source>
        <translation>找回游戏中被发送操作替换掉的内容。</translation>
    </message>
    <message>
        <source>Sending adds a small mod, Echelon Bridge, to the game. It gives this campaign the design&apos;s wings and escorts, and keeps a copy of any that it replaces.</source>
        <translation>发送会为游戏添加一个小 Mod：Echelon Bridge。它把方案的编队和护航应用到此生涯，并为被替换的内容保留副本。</translation>
    </message>
    <message>
        <source>The design was not sent. Nothing has changed.</source>
        <translation>方案未发送。没有任何改动。</translation>
    </message>
    <message>
        <source>The earlier send could not be withdrawn.</source>
        <translation>无法撤回之前的发送。</translation>
    </message>
    <message>
        <source>Take the game&apos;s spacing</source>
        <translation>采用游戏中的间距</translation>
    </message>
    <message>
        <source>Load your campaign. The wings arrive on the campaign map.</source>
        <translation>请载入你的生涯。编队会在生涯地图上生效。</translation>
    </message>
    <message>
        <source>Sent. What is left for you:</source>
        <translation>已发送。你还需要：</translation>
    </message>
    <message>
        <source>You loaded a save from before your last send. Its wings were left as they are.</source>
        <translation>你载入了上次发送之前的存档。其中的编队保持不变。</translation>
    </message>
    <message>
        <source>Send Again</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>The game has wings that this design has not seen, so it kept them.</source>
        <translation>游戏中有此方案尚未同步的编队，因此保留了它们。</translation>
    </message>
    <message>
        <source>The game did not take the design: %1</source>
        <translation>游戏未应用此方案：%1</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>No send has replaced anything in this design&apos;s campaign.</source>
        <translation>此方案所属的生涯中，还没有内容被发送操作替换过。</translation>
    </message>
    <message>
        <source>For another campaign&apos;s wings, import its save first.</source>
        <translation>要恢复其他生涯的编队，请先导入其存档。</translation>
    </message>
    <message>
        <source>Restore earlier wings</source>
        <translation>恢复以前的编队</translation>
    </message>
</context>
<context>
    <name>echelon::BridgeWatch</name>
    <message>
        <source>An earlier Echelon had left a design that would replace the wings of any campaign. It was withdrawn.</source>
        <translation>旧版 Echelon 留下了一个会替换任意生涯编队的方案，现已撤回。</translation>
    </message>
</context>
<context>
    <name>echelon::CampaignNotices</name>
    <message>
        <source>This is an example. Your newest save is %1, of %2.</source>
        <translation>这是示例。你最新的存档是 %1，保存于 %2。</translation>
    </message>
    <message>
        <source>Import It</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>This is an example. For your own fleet, show Echelon where Starsector is.</source>
        <translation>这是示例。要使用自己的舰队，请告诉 Echelon 远行星号的位置。</translation>
    </message>
    <message>
        <source>Find the Game…</source>
        <translation>查找游戏…</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Your fleet is here, and has no wings yet.</source>
        <translation>舰队已就位，但还没有编队。</translation>
    </message>
    <message>
        <source>Suggest Wings…</source>
        <translation>推荐编队…</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>损失：%1。</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>新增：%1。</translation>
    </message>
    <message>
        <source>Refitted: %1.</source>
        <translation>改装：%1。</translation>
    </message>
    <message>
        <source>Your fleet has changed.</source>
        <translation>你的舰队有变动。</translation>
    </message>
    <message>
        <source>Update Design</source>
        <translation>更新方案</translation>
    </message>
    <message>
        <source>Update the fleet</source>
        <translation>更新舰队</translation>
    </message>
    <message>
        <source>No spare ship suits the place of %1.</source>
        <translation>没有空闲舰船适合接替 %1。</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>%1 接替了 %2。</translation>
    </message>
    <message>
        <source>Send to Game</source>
        <translation>发送到游戏</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>echelon::ClassModel</name>
    <message>
        <source>A slot for the first deployed ship of this size that has no other</source>
        <translation>此槽位由该舰级中第一艘已部署且没有槽位的舰船填入</translation>
    </message>
</context>
<context>
    <name>echelon::CodeActions</name>
    <message>
        <source>Copy the Win&amp;g&apos;s Code</source>
        <translation>复制编队分享码(&amp;G)</translation>
    </message>
    <message>
        <source>One line that any player can paste to get this wing, fitted to their own fleet.</source>
        <translation>一行文本，任何玩家粘贴后即可得到此编队，并套用到自己的舰队。</translation>
    </message>
    <message>
        <source>Copy the &amp;Design&apos;s Code</source>
        <translation>复制方案分享码(&amp;D)</translation>
    </message>
    <message>
        <source>One line with all wings, the escorts and the spacing.</source>
        <translation>一行文本，包含所有编队、护航和间距。</translation>
    </message>
    <message>
        <source>Place some ships first.</source>
        <translation>请先放置一些舰船。</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters. It holds no names.</source>
        <translation>已复制 %1 个字符的分享码。其中不含任何名称。</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>粘贴到 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>No wing is empty.</source>
        <translation>没有空编队。</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>This code is a whole design. It takes the place of all your wings and escorts.</source>
        <translation>此分享码是完整方案，会取代你所有的编队和护航。</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Fit a layout to the fleet</source>
        <translation>将布局套用到舰队</translation>
    </message>
    <message>
        <source>Change the spacing</source>
        <translation>修改间距</translation>
    </message>
    <message>
        <source>Use Its Spacing</source>
        <translation>使用它的间距</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
</context>
<context>
    <name>echelon::CommandList</name>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>Search by name, menu or key</source>
        <translation>按名称、菜单或按键搜索</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>echelon::CommandSearch</name>
    <message>
        <source>Search &amp;Commands…</source>
        <translation>搜索命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Search Commands</source>
        <translation>搜索命令</translation>
    </message>
</context>
<context>
    <name>echelon::ComparisonView</name>
    <message>
        <source>Flying…</source>
        <translation>正在模拟…</translation>
    </message>
    <message>
        <source>Timeline of both runs</source>
        <translation>两次模拟的时间轴</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Marks above are hull hits on the left, and marks below on the right.</source>
        <translation>上方标记为左侧的碰撞，下方标记为右侧的碰撞。</translation>
    </message>
    <message>
        <source>%1: hull hits %2</source>
        <translation>%1：碰撞 %2</translation>
    </message>
</context>
<context>
    <name>echelon::CoverPanel</name>
    <message>
        <source>Cover</source>
        <translation>火力覆盖</translation>
    </message>
    <message>
        <source>&amp;Fire</source>
        <translation>火力(&amp;F)</translation>
    </message>
    <message>
        <source>The fire that can reach each place, where ships turn to aim and friends block their lines</source>
        <translation>各位置可受到的火力，已考虑舰船转向瞄准和友舰遮挡</translation>
    </message>
    <message>
        <source>&amp;Arcs</source>
        <translation>射界(&amp;A)</translation>
    </message>
    <message>
        <source>Where the guns point while every ship faces ahead</source>
        <translation>所有舰船朝前时火炮的指向</translation>
    </message>
    <message>
        <source>&amp;Point Defence</source>
        <translation>点防御(&amp;P)</translation>
    </message>
    <message>
        <source>Where point defence can shoot down missiles and fighters</source>
        <translation>点防御能拦截导弹和战机的区域</translation>
    </message>
    <message>
        <source>Co&amp;ver Map</source>
        <translation>火力覆盖图(&amp;V)</translation>
    </message>
</context>
<context>
    <name>echelon::CoverView</name>
    <message>
        <source>Cover map</source>
        <translation>火力覆盖图</translation>
    </message>
    <message>
        <source>Place ships on the grid to see the fire that they bring to bear.</source>
        <translation>在网格上放置舰船，即可查看其火力覆盖。</translation>
    </message>
</context>
<context>
    <name>echelon::CuePage</name>
    <message>
        <source>Remove the Chosen C&amp;ue</source>
        <translation>移除所选事件(&amp;U)</translation>
    </message>
    <message>
        <source>Remove Cue</source>
        <translation>移除事件</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切换到</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Edit Cue</source>
        <translation>编辑事件</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>echelon::DifferencesView</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>admiral</source>
        <translation>指挥舰</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In this design</source>
        <translation>此方案中</translation>
    </message>
    <message>
        <source>columns %1, rows %2</source>
        <translation>列距 %1，行距 %2</translation>
    </message>
    <message>
        <source>Spacing, for all campaigns</source>
        <translation>间距（所有生涯通用）</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>Slots: %1</source>
        <translation>槽位：%1</translation>
    </message>
    <message>
        <source>Escorts of %1</source>
        <translation>%1 的护航舰</translation>
    </message>
</context>
<context>
    <name>echelon::DiskChanges</name>
    <message>
        <source>Reloaded %1, which another program changed. Undo brings back what you had.</source>
        <translation>%1 已被其他程序修改，现已重新载入。撤销可恢复你原来的内容。</translation>
    </message>
    <message>
        <source>Another program has changed this file, and you have unsaved edits.</source>
        <translation>其他程序修改了此文件，而你有未保存的更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>The file has been deleted or moved. Save the design to keep it.</source>
        <translation>文件已被删除或移动。请保存方案以免丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>The file has changed and no longer opens (%1). Your design is still here.</source>
        <translation>文件已被修改，无法再打开（%1）。你的方案仍在这里。</translation>
    </message>
    <message>
        <source>A saved design has no comments, so the file as you typed it was kept beside it, as %1.</source>
        <translation>保存的方案不含注释，因此你手写的文件已另存在旁边：%1。</translation>
    </message>
</context>
<context>
    <name>echelon::Document</name>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Reload the file</source>
        <translation>重新载入文件</translation>
    </message>
</context>
<context>
    <name>echelon::EnemyDialog</name>
    <message>
        <source>Other &amp;Ships</source>
        <translation>换一批(&amp;S)</translation>
    </message>
    <message>
        <source>Choose an Enemy</source>
        <translation>选择敌人</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
    <message>
        <source>Draws another fleet of the same faction and size.</source>
        <translation>重新生成一支同势力、同规模的舰队。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>The enemy&apos;s ships</source>
        <translation>敌方舰船</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Search the enemies</source>
        <translation>搜索敌人</translation>
    </message>
    <message>
        <source>Another &amp;Design…</source>
        <translation>其他方案(&amp;D)…</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>Factions: set Game → Game Folders to fight the game&apos;s own</source>
        <translation>势力：设置“游戏 → 游戏文件夹”后即可与游戏中的势力交战</translation>
    </message>
    <message>
        <source>Reading the fleets in the save…</source>
        <translation>正在读取存档中的舰队…</translation>
    </message>
    <message>
        <source>Fleets in the save: %1</source>
        <translation>存档中的舰队：%1</translation>
    </message>
    <message>
        <source>The save cannot be read. %1</source>
        <translation>无法读取存档。%1</translation>
    </message>
    <message>
        <source>Fight Another Design</source>
        <translation>与其他方案交战</translation>
    </message>
    <message>
        <source>Designs (*.json);;All files (*)</source>
        <translation>方案 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The design could not be opened.</source>
        <translation>无法打开方案。</translation>
    </message>
    <message>
        <source>&amp;Add to Enemy</source>
        <translation>加入敌方(&amp;A)</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose an enemy in the list.</source>
        <translation>请在列表中选择敌人。</translation>
    </message>
    <message>
        <source>An enemy needs from 1 to %L1 ships that deploy.</source>
        <translation>敌方需要 1 到 %L1 艘已部署的舰船。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Size of the enemy&apos;s fleet</source>
        <translation>敌方舰队的规模</translation>
    </message>
    <message>
        <source>Search by name, faction, system or hull</source>
        <translation>按名称、势力、星系或船体搜索</translation>
    </message>
    <message>
        <source>Mix &amp;Hulls…</source>
        <translation>混编船体(&amp;H)…</translation>
    </message>
    <message>
        <source>Fleets of one variant</source>
        <translation>单一装配的舰队</translation>
    </message>
    <message>
        <source>Mixed hulls</source>
        <translation>混编船体</translation>
    </message>
</context>
<context>
    <name>echelon::EnemyList</name>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>势力</translation>
    </message>
    <message>
        <source>System</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>DP</source>
        <translation>DP</translation>
    </message>
</context>
<context>
    <name>echelon::EscortDiagram</name>
    <message>
        <source>Escort stations, to scale</source>
        <translation>护航阵位（按比例）</translation>
    </message>
    <message>
        <source>Escorts stay with one ship instead of flying in a wing. Press Group and pick the ship to protect.</source>
        <translation>护航舰跟随某一艘舰船，而不编入编队。点击“护航组”并选择要保护的舰船。</translation>
    </message>
</context>
<context>
    <name>echelon::EscortPanel</name>
    <message>
        <source>Press Escort, or drag ships here.</source>
        <translation>点击“护航舰”，或将舰船拖到此处。</translation>
    </message>
    <message>
        <source>Escort group</source>
        <translation>护航组</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>护航</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>护航组</translation>
    </message>
    <message>
        <source>Start an escort group around a ship</source>
        <translation>为一艘舰船建立护航组</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>护航舰</translation>
    </message>
    <message>
        <source>Add an escort to this group, which holds up to %1</source>
        <translation>向此组添加护航舰，最多 %1 艘</translation>
    </message>
    <message>
        <source>Esc&amp;orts</source>
        <translation>护航(&amp;O)</translation>
    </message>
    <message>
        <source>Set the role to %1</source>
        <translation>将角色设为%1</translation>
    </message>
    <message>
        <source>Reorder escorts</source>
        <translation>调整护航舰顺序</translation>
    </message>
    <message>
        <source>Escorts of one role take their stations in this order.</source>
        <translation>同一角色的护航舰按此顺序占据阵位。</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Dis&amp;miss Escort</source>
        <translation>撤下护航舰(&amp;M)</translation>
    </message>
    <message>
        <source>Dismiss an escort</source>
        <translation>撤下护航舰</translation>
    </message>
    <message>
        <source>Disband Group</source>
        <translation>解散护航组</translation>
    </message>
    <message>
        <source>Disband an escort group</source>
        <translation>解散护航组</translation>
    </message>
    <message>
        <source>Start an escort group around %1</source>
        <translation>为 %1 建立护航组</translation>
    </message>
    <message>
        <source>A group holds at most %1 escorts.</source>
        <translation>每组最多 %1 艘护航舰。</translation>
    </message>
    <message>
        <source>Have %1 escort %2</source>
        <translation>让 %1 为 %2 护航</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>echelon::ExampleActions</name>
    <message>
        <source>A &amp;Whole Fleet</source>
        <translation>完整舰队(&amp;W)</translation>
    </message>
    <message>
        <source>T&amp;ightness Under Fire</source>
        <translation>交火中的紧密度(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Escort Roles</source>
        <translation>护航角色(&amp;E)</translation>
    </message>
    <message>
        <source>A Switch That Needs &amp;Tuning</source>
        <translation>需要优化的切换(&amp;T)</translation>
    </message>
    <message>
        <source>Class Sl&amp;ots for Any Fleet</source>
        <translation>适用任何舰队的舰级槽位(&amp;O)</translation>
    </message>
    <message>
        <source>Guards keep station, the Support goes forward to fire, and the Brawler falls back to vent.</source>
        <translation>警卫守住阵位，支援前出开火，格斗后撤排幅。</translation>
    </message>
    <message>
        <source>These slots ask for a size and name no ship, so the same wings fit any fleet.</source>
        <translation>这些槽位只指定舰级而不指定舰船，因此同样的编队适用于任何舰队。</translation>
    </message>
    <message>
        <source>Three identical ships want to chase the enemy. Defend is lured away, Hold strays a little, and Lock barely moves.</source>
        <translation>三艘相同的舰船都想追击敌人。“防御”会被引开，“保持”略有偏离，“锁定”几乎不动。</translation>
    </message>
    <message>
        <source>These ships cross paths and collide when you switch wings. Tune the design to untangle them.</source>
        <translation>切换编队时，这些舰船的航线交叉并发生碰撞。优化方案即可理顺。</translation>
    </message>
</context>
<context>
    <name>echelon::FigureBox</name>
    <message>
        <source>This figure is outside its limits.</source>
        <translation>此参数超出了允许范围。</translation>
    </message>
</context>
<context>
    <name>echelon::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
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
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export Config…</source>
        <translation>导出配置(&amp;E)…</translation>
    </message>
    <message>
        <source>Save your changes to this design?</source>
        <translation>要保存对此方案的修改吗？</translation>
    </message>
    <message>
        <source>Open a Design</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Designs (*.json);;All files (*)</source>
        <translation>方案 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The design could not be opened.</source>
        <translation>无法打开方案。</translation>
    </message>
    <message>
        <source>Another program has changed this file since you opened it. Overwrite its changes?</source>
        <translation>此文件在打开后已被其他程序修改。要覆盖那些修改吗？</translation>
    </message>
    <message>
        <source>Save the Design</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Designs (*.json)</source>
        <translation>方案 (*.json)</translation>
    </message>
    <message>
        <source>fleet</source>
        <translation>舰队</translation>
    </message>
    <message>
        <source>The design was not saved.</source>
        <translation>方案未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>A design with errors cannot be exported. Findings lists them all.</source>
        <translation>有错误的方案无法导出。“问题”面板列出了全部错误。</translation>
    </message>
    <message>
        <source>Export the Config to a Folder</source>
        <translation>将配置导出到文件夹</translation>
    </message>
    <message>
        <source>The config was exported, laid out as in a game folder.</source>
        <translation>配置已按游戏文件夹的结构导出。</translation>
    </message>
    <message>
        <source>The config was not exported.</source>
        <translation>配置未导出。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Your last design was not reopened. %1</source>
        <translation>未能重新打开上次的方案。%1</translation>
    </message>
</context>
<context>
    <name>echelon::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fi&amp;x the Selected Finding</source>
        <translation>修复所选问题(&amp;X)</translation>
    </message>
    <message>
        <source>And %1 more. &quot;echelon-cli validate&quot; lists them all.</source>
        <translation>另有 %1 项。“echelon-cli validate”可列出全部。</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>优化…</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Nothing to fix.</source>
        <translation>没有需要修复的问题。</translation>
    </message>
    <message>
        <source>Checking the wings…</source>
        <translation>正在检查编队…</translation>
    </message>
    <message>
        <source>That finding changed with your last edit, so nothing was fixed.</source>
        <translation>该问题已随你上次的编辑而变化，因此未作修复。</translation>
    </message>
</context>
<context>
    <name>echelon::FleetDelegate</name>
    <message>
        <source>Lv %1</source>
        <comment>an officer&apos;s level</comment>
        <translation>%1 级</translation>
    </message>
</context>
<context>
    <name>echelon::FleetModel</name>
    <message>
        <source>Flagship</source>
        <translation>旗舰</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>未分配</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>替身</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1 by class</source>
        <translation>%1（按舰级）</translation>
    </message>
</context>
<context>
    <name>echelon::FleetPanel</name>
    <message>
        <source>Press Add to start your fleet.</source>
        <translation>点击“添加”开始组建舰队。</translation>
    </message>
    <message>
        <source>No ship matches.</source>
        <translation>没有匹配的舰船。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the fleet</source>
        <translation>搜索舰队</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>舰船</translation>
    </message>
    <message>
        <source>Hull classes</source>
        <translation>舰级</translation>
    </message>
    <message>
        <source>Replace a lost ship</source>
        <translation>替换已损失的舰船</translation>
    </message>
    <message>
        <source>Give a lost ship&apos;s slots, in every wing, to another ship</source>
        <translation>将已损失舰船在所有编队中的槽位交给另一艘舰船</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a ship to the fleet</source>
        <translation>向舰队添加舰船</translation>
    </message>
    <message>
        <source>&amp;Add Ship</source>
        <translation>添加舰船(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Ship</source>
        <translation>复制舰船(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Re&amp;name Ship</source>
        <translation>重命名舰船(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flagship</source>
        <translation>旗舰(&amp;F)</translation>
    </message>
    <message>
        <source>The ship that you fly. The grid is centred on it.</source>
        <translation>你亲自驾驶的舰船。网格以它为中心。</translation>
    </message>
    <message>
        <source>Make %1 the flagship</source>
        <translation>将 %1 设为旗舰</translation>
    </message>
    <message>
        <source>Stand %1 down as flagship</source>
        <translation>取消 %1 的旗舰身份</translation>
    </message>
    <message>
        <source>Re&amp;place in All Wings…</source>
        <translation>在所有编队中替换(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Search the Fleet</source>
        <translation>搜索舰队(&amp;S)</translation>
    </message>
    <message>
        <source>A fleet holds at most %1 ships.</source>
        <translation>一支舰队最多 %1 艘舰船。</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>用 %2 替换 %1</translation>
    </message>
    <message>
        <source>%1 lost: replace %2</source>
        <translation>已损失 %1 艘：替换 %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>As in the Fleet</source>
        <translation>按舰队顺序</translation>
    </message>
    <message>
        <source>By Hull</source>
        <translation>按船体</translation>
    </message>
    <message>
        <source>By Name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By Role</source>
        <translation>按定位</translation>
    </message>
    <message>
        <source>By Deployment Points</source>
        <translation>按部署点</translation>
    </message>
    <message>
        <source>By Officer</source>
        <translation>按军官</translation>
    </message>
    <message>
        <source>Deployed First</source>
        <translation>已部署的在前</translation>
    </message>
    <message>
        <source>Sort the fleet</source>
        <translation>舰队排序</translation>
    </message>
    <message>
        <source>Best fit: %1</source>
        <translation>最合适：%1</translation>
    </message>
    <message>
        <source>Replace All Lost Ships by Role</source>
        <translation>按定位替换所有损失的舰船</translation>
    </message>
    <message>
        <source>Replace the lost ships</source>
        <translation>替换损失的舰船</translation>
    </message>
</context>
<context>
    <name>echelon::FoldersDialog</name>
    <message>
        <source>Game Folders</source>
        <translation>游戏文件夹</translation>
    </message>
    <message>
        <source>Starsector</source>
        <translation>远行星号</translation>
    </message>
    <message>
        <source>The folder that the game is installed in</source>
        <translation>游戏的安装文件夹</translation>
    </message>
    <message>
        <source>Set these only if launch options have moved them:</source>
        <translation>仅当启动参数改变了它们的位置时才需设置：</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Mods</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Browse for %1</source>
        <translation>浏览%1文件夹</translation>
    </message>
    <message>
        <source>The game is in none of the usual places. Browse to its folder.</source>
        <translation>在常见位置未找到游戏。请浏览并选择其文件夹。</translation>
    </message>
    <message>
        <source>No core was found, so the game&apos;s own hulls will be stand-ins.</source>
        <translation>未找到核心数据，原版船体将以替身代替。</translation>
    </message>
    <message>
        <source>The game was found. Saves: %1.</source>
        <translation>已找到游戏。存档：%1。</translation>
    </message>
    <message>
        <source>Choose Starsector&apos;s Folder</source>
        <translation>选择远行星号的文件夹</translation>
    </message>
</context>
<context>
    <name>echelon::GameLink</name>
    <message>
        <source>Reading the game&apos;s hulls</source>
        <translation>正在读取游戏船体</translation>
    </message>
</context>
<context>
    <name>echelon::GameStatus</name>
    <message>
        <source>The game&apos;s answer is unreadable</source>
        <translation>无法读取游戏的回应</translation>
    </message>
    <message>
        <source>Wings were edited in the game</source>
        <translation>编队已在游戏中被修改</translation>
    </message>
    <message>
        <source>Sent, waiting for the game</source>
        <translation>已发送，等待游戏回应</translation>
    </message>
    <message>
        <source>It last answered on %1.</source>
        <translation>上次回应时间：%1。</translation>
    </message>
    <message>
        <source>The game refused: %1</source>
        <translation>游戏已拒绝：%1</translation>
    </message>
    <message>
        <source>The game&apos;s answer</source>
        <translation>游戏的回应</translation>
    </message>
    <message>
        <source>Reading the game&apos;s files</source>
        <translation>正在读取游戏文件</translation>
    </message>
    <message>
        <source>Edited since you sent it</source>
        <translation>发送后有改动</translation>
    </message>
    <message>
        <source>Send to Game gives the game these changes.</source>
        <translation>用“发送到游戏”可将这些改动应用到游戏。</translation>
    </message>
    <message>
        <source>Enable Echelon Bridge in the launcher, and load this design&apos;s campaign.</source>
        <translation>请在启动器中启用 Echelon Bridge，并载入此方案所属的生涯。</translation>
    </message>
    <message>
        <source>The game took this design</source>
        <translation>游戏已应用此方案</translation>
    </message>
    <message>
        <source>The loaded save lacks this design</source>
        <translation>载入的存档中没有此方案</translation>
    </message>
    <message>
        <source>It was saved before your last send. Send again to give it these wings.</source>
        <translation>它保存于上次发送之前。重新发送即可应用这些编队。</translation>
    </message>
    <message>
        <source>Game → Pull Fleet and Wings from Game brings the changes here.</source>
        <translation>用“游戏 → 从游戏获取舰队和编队”可同步这些改动。</translation>
    </message>
</context>
<context>
    <name>echelon::GridView</name>
    <message>
        <source>Formation grid</source>
        <translation>阵型网格</translation>
    </message>
    <message>
        <source>Place %1 in %2</source>
        <translation>将 %1 放入 %2</translation>
    </message>
    <message>
        <source>Move slots</source>
        <translation>移动槽位</translation>
    </message>
    <message>
        <source>That would move a slot off the grid.</source>
        <translation>这会把槽位移出网格。</translation>
    </message>
    <message>
        <source>The flagship always flies at the centre. Choose another ship to place.</source>
        <translation>旗舰始终位于中心。请选择其他舰船放置。</translation>
    </message>
    <message>
        <source>Choose a ship or a class in the fleet, then click a cell to place it.</source>
        <translation>先在舰队中选择舰船或舰级，再点击格子放置。</translation>
    </message>
</context>
<context>
    <name>echelon::GroupGrid</name>
    <message>
        <source>The group&apos;s grid</source>
        <translation>小组的网格</translation>
    </message>
    <message>
        <source>The front is at the top, and the star leads. Click a ship to choose it, and drag it to another cell.</source>
        <translation>上方为前方，星标为领舰。点击可选择舰船，拖动可移到其他格子。</translation>
    </message>
    <message>
        <source>Move Enemy</source>
        <translation>移动敌舰</translation>
    </message>
</context>
<context>
    <name>echelon::HullBrowser</name>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>Weapons: %1</source>
        <translation>武器：%1</translation>
    </message>
    <message>
        <source>No hull matches.</source>
        <translation>没有匹配的船体。</translation>
    </message>
    <message>
        <source>Reading the game&apos;s hulls…</source>
        <translation>正在读取游戏船体…</translation>
    </message>
    <message>
        <source>No hulls were found in the game&apos;s folders.</source>
        <translation>游戏文件夹中未找到船体。</translation>
    </message>
    <message>
        <source>&amp;Add to Fleet</source>
        <translation>加入舰队(&amp;A)</translation>
    </message>
    <message>
        <source>The Game&apos;s Hulls</source>
        <translation>游戏船体</translation>
    </message>
    <message>
        <source>Search by name, size, variant or mod</source>
        <translation>按名称、舰级、装配或 Mod 搜索</translation>
    </message>
    <message>
        <source>Search the hulls</source>
        <translation>搜索船体</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>装配</translation>
    </message>
    <message>
        <source>Hulls</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Bare hull</source>
        <translation>空船体</translation>
    </message>
    <message>
        <source>Added %1 (%2).</source>
        <translation>已添加 %1（%2）。</translation>
    </message>
    <message>
        <source>Fighter bays: %1</source>
        <translation>战机甲板：%1</translation>
    </message>
    <message>
        <source>%1 DP</source>
        <translation>%1 DP</translation>
    </message>
</context>
<context>
    <name>echelon::HullModel</name>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>船体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>舰级</translation>
    </message>
    <message>
        <source>Designation</source>
        <translation>舰种</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
</context>
<context>
    <name>echelon::ImportActions</name>
    <message>
        <source>%1 is not in this fleet. Replace it from the Fleet panel.</source>
        <translation>%1 不在这支舰队中。请在“舰队”面板中替换它。</translation>
    </message>
    <message>
        <source>%1 takes the place of %2.</source>
        <translation>%1 接替了 %2。</translation>
    </message>
    <message>
        <source>&amp;Import Save…</source>
        <translation>导入存档(&amp;I)…</translation>
    </message>
    <message>
        <source>Bring in your own ships and wings. The save is only read.</source>
        <translation>导入你自己的舰船和编队。存档只会被读取。</translation>
    </message>
    <message>
        <source>Pull &amp;Fleet from Game</source>
        <translation>从游戏获取舰队(&amp;F)</translation>
    </message>
    <message>
        <source>Pull Fleet and &amp;Wings from Game</source>
        <translation>从游戏获取舰队和编队(&amp;W)</translation>
    </message>
    <message>
        <source>Reading the save</source>
        <translation>正在读取存档</translation>
    </message>
    <message>
        <source>Reading the fleet</source>
        <translation>正在读取舰队</translation>
    </message>
    <message>
        <source>The save could not be imported.</source>
        <translation>无法导入存档。</translation>
    </message>
    <message>
        <source>The fleet was imported. Ships: %1.</source>
        <translation>舰队已导入。舰船：%1。</translation>
    </message>
    <message>
        <source>Refresh the fleet</source>
        <translation>更新舰队</translation>
    </message>
    <message>
        <source>Map the design onto your fleet</source>
        <translation>将方案套用到你的舰队</translation>
    </message>
    <message>
        <source>Pull the fleet and wings</source>
        <translation>获取舰队和编队</translation>
    </message>
    <message>
        <source>The design was already up to date.</source>
        <translation>方案已是最新。</translation>
    </message>
    <message>
        <source>The design now has your fleet. Ships: %1.</source>
        <translation>方案已换上你的舰队。舰船：%1。</translation>
    </message>
    <message>
        <source>No ship suits the place of %1, so its slots are open.</source>
        <translation>没有舰船适合接替 %1，其槽位暂时空缺。</translation>
    </message>
</context>
<context>
    <name>echelon::InstallActions</name>
    <message>
        <source>Browse the Game&apos;s &amp;Hulls…</source>
        <translation>浏览游戏船体(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Game Folders…</source>
        <translation>游戏文件夹(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Reload Hulls and Mods</source>
        <translation>重新加载船体和 Mod(&amp;R)</translation>
    </message>
    <message>
        <source>Show What Was S&amp;kipped…</source>
        <translation>显示跳过的内容(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Cancel Reading</source>
        <translation>取消读取(&amp;C)</translation>
    </message>
    <message>
        <source>Mods skipped: %1</source>
        <translation>跳过的 Mod：%1</translation>
    </message>
    <message>
        <source>Hulls read: %1. Mods loaded: %2.</source>
        <translation>已读取船体：%1。已加载 Mod：%2。</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>已跳过：%1。</translation>
    </message>
    <message>
        <source>Mod warnings: %1</source>
        <translation>Mod 警告：%1</translation>
    </message>
</context>
<context>
    <name>echelon::Job</name>
    <message>
        <source>Work in the background failed. Your design is not affected.</source>
        <translation>后台任务失败。你的方案不受影响。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The cause is not known.</source>
        <translation>原因不明。</translation>
    </message>
</context>
<context>
    <name>echelon::KeyButton</name>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
    <message>
        <source>C&amp;hange Key</source>
        <translation>更改按键(&amp;H)</translation>
    </message>
</context>
<context>
    <name>echelon::Keymap</name>
    <message>
        <source>Flying the flagship</source>
        <translation>驾驶旗舰</translation>
    </message>
    <message>
        <source>Selecting cells</source>
        <translation>选择格子</translation>
    </message>
    <message>
        <source>Moving about by keyboard</source>
        <translation>键盘导航</translation>
    </message>
    <message>
        <source>The %1 menu</source>
        <translation>“%1”菜单</translation>
    </message>
</context>
<context>
    <name>echelon::LimitsPage</name>
    <message>
        <source>Wing to pin cells in</source>
        <translation>要固定格子的编队</translation>
    </message>
    <message>
        <source>Pinned ships keep their cells in every wing:</source>
        <translation>固定的舰船在每个编队中都保持原位：</translation>
    </message>
    <message>
        <source>Click a cell to pin it. It keeps what it holds, or stays empty:</source>
        <translation>点击格子将其固定。它会保留现有内容，或保持为空：</translation>
    </message>
    <message>
        <source>What the tuner may change</source>
        <translation>优化可以改动的内容</translation>
    </message>
    <message>
        <source>Pinned ships</source>
        <translation>固定的舰船</translation>
    </message>
    <message>
        <source>Pinned cells</source>
        <translation>固定的格子</translation>
    </message>
    <message>
        <source>Swaps only: ships of one size and role trade cells, and every wing keeps its shape</source>
        <translation>仅互换：同舰级、同定位的舰船互换格子，各编队保持队形</translation>
    </message>
    <message>
        <source>Free: a quarter of the slots may also move by one cell, and the spacing may change by a quarter</source>
        <translation>自由：四分之一的槽位还可移动一格，间距可增减四分之一</translation>
    </message>
</context>
<context>
    <name>echelon::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>舰队</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>护航</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>舰船</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reset Lay&amp;out</source>
        <translation>重置窗口布局(&amp;O)</translation>
    </message>
</context>
<context>
    <name>echelon::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>echelon::OwnShapes</name>
    <message>
        <source>Delete your shape &quot;%1&quot;?</source>
        <translation>要删除你的队形“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>M&amp;y Shapes</source>
        <translation>我的队形(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Keep This Wing as a Shape…</source>
        <translation>将此编队存为队形(&amp;K)…</translation>
    </message>
    <message>
        <source>It can then be laid out with any fleet, in any design.</source>
        <translation>之后可在任何方案中用任何舰队排出此队形。</translation>
    </message>
    <message>
        <source>Place some ships first.</source>
        <translation>请先放置一些舰船。</translation>
    </message>
    <message>
        <source>Keep as a Shape</source>
        <translation>存为队形</translation>
    </message>
    <message>
        <source>Name of the shape:</source>
        <translation>队形名称：</translation>
    </message>
    <message>
        <source>You already have a shape &quot;%1&quot;.</source>
        <translation>你已有名为“%1”的队形。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Kept &quot;%1&quot; under Shape → My Shapes.</source>
        <translation>已将“%1”保存到“队形 → 我的队形”。</translation>
    </message>
</context>
<context>
    <name>echelon::PlacingTool</name>
    <message>
        <source>Add Base</source>
        <translation>添加基地</translation>
    </message>
    <message>
        <source>Add Waypoint</source>
        <translation>添加航点</translation>
    </message>
    <message>
        <source>The scenario has no room for more.</source>
        <translation>场景已达数量上限。</translation>
    </message>
    <message>
        <source>Remove Waypoint</source>
        <translation>移除航点</translation>
    </message>
    <message>
        <source>Move in Scenario</source>
        <translation>在场景中移动</translation>
    </message>
    <message>
        <source>Click to add a base.</source>
        <translation>点击添加基地。</translation>
    </message>
    <message>
        <source>Click to add to the flagship&apos;s route.</source>
        <translation>点击延长旗舰的航线。</translation>
    </message>
    <message>
        <source>Click to add to the group&apos;s route.</source>
        <translation>点击延长小组的航线。</translation>
    </message>
    <message>
        <source>Click to choose.</source>
        <translation>点击选择。</translation>
    </message>
    <message>
        <source>Drag to move, right-click to remove, and play to finish.</source>
        <translation>拖动可移动，右键可移除，播放即完成。</translation>
    </message>
    <message>
        <source>Add Enemy Group</source>
        <translation>添加敌舰小组</translation>
    </message>
    <message>
        <source>Click to add an enemy group.</source>
        <translation>点击添加敌舰小组。</translation>
    </message>
</context>
<context>
    <name>echelon::PlotStrip</name>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>P&amp;lots Under the Timeline</source>
        <translation>时间轴下方的图表(&amp;L)</translation>
    </message>
    <message>
        <source>Each line is a ship&apos;s distance from its station, on a log scale. Above the dashes it is beyond its slack, and the mod steers it back. The chosen ship&apos;s line is white.</source>
        <translation>每条线表示一艘舰船偏离阵位的距离（对数刻度）。高于虚线即超出活动范围，Mod 会将其带回。所选舰船的线为白色。</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewActions</name>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Also forgets what you flew by hand.</source>
        <translation>同时清除你的手动操作。</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step Forward</source>
        <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>Switch to &amp;Wing</source>
        <translation>切换到编队(&amp;W)</translation>
    </message>
    <message>
        <source>The formation is off, so the mod ignores wing keys.</source>
        <translation>阵型已关闭，Mod 会忽略编队按键。</translation>
    </message>
    <message>
        <source>Formation &amp;On or Off</source>
        <translation>开关阵型(&amp;O)</translation>
    </message>
    <message>
        <source>Next &amp;Target</source>
        <translation>下一个目标(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;Chosen Ship</source>
        <translation>跟随所选舰船(&amp;C)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>图层(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Fit Both Sides</source>
        <translation>显示双方(&amp;F)</translation>
    </message>
    <message>
        <source>Fly th&amp;e Mod as Described</source>
        <translation>按 Mod 说明模拟(&amp;E)</translation>
    </message>
    <message>
        <source>In a few ways the mod does not do what its description says. With this on, every panel follows the description, and not what you will see in battle.</source>
        <translation>Mod 有几处行为与其说明不符。开启后，所有面板都以说明为准，而非你在战斗中实际看到的表现。</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewPanel</name>
    <message>
        <source>&amp;Detach or Dock</source>
        <translation>分离或停靠(&amp;D)</translation>
    </message>
    <message>
        <source>What the chosen ship is doing</source>
        <translation>所选舰船的当前行动</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>机动</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Catching up: the run is being flown to this moment…</source>
        <translation>正在追赶：模拟到当前时刻…</translation>
    </message>
    <message>
        <source>Keys %1–%2 switch wing, %3 turns the formation off and %4 picks a target. Click a ship to learn what it is doing. Click an empty place, or use WASD, to fly the flagship.</source>
        <translation>按 %1–%2 切换编队，%3 关闭阵型，%4 选择目标。点击舰船可查看其行动。点击空白处或使用 WASD 可驾驶旗舰。</translation>
    </message>
</context>
<context>
    <name>echelon::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>echelon::ProposalPage</name>
    <message>
        <source>The mod has one spacing for all wings. Yours is %1 × %2, and the figures here hold only for the suggested one.</source>
        <translation>Mod 对所有编队使用同一间距。你的间距是 %1 × %2，而这里的数据只适用于推荐的间距。</translation>
    </message>
    <message>
        <source>An escort cannot be in a wing, so the suggested wings leave these ships out.</source>
        <translation>护航舰不能编入编队，因此推荐的编队不含这些舰船。</translation>
    </message>
    <message>
        <source>Suggested wings</source>
        <translation>推荐的编队</translation>
    </message>
    <message>
        <source>Figures and reasons</source>
        <translation>数据和理由</translation>
    </message>
    <message>
        <source>%1, which is empty</source>
        <translation>%1（空）</translation>
    </message>
    <message>
        <source>%1, replacing it</source>
        <translation>%1（将被替换）</translation>
    </message>
    <message>
        <source>Wing to put it in</source>
        <translation>要放入的编队</translation>
    </message>
    <message>
        <source>Put it in</source>
        <translation>放入</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>作为 %1</translation>
    </message>
    <message>
        <source>replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>More hull hits: %1</source>
        <translation>增加的碰撞：%1</translation>
    </message>
</context>
<context>
    <name>echelon::RecoveryActions</name>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存工作。</translation>
    </message>
    <message>
        <source>No recovery file could be written, so save often. %1</source>
        <translation>无法写入恢复文件，请经常保存。%1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Echelon did not close properly, but it kept your unsaved work.</source>
        <translation>Echelon 未正常关闭，但保留了你未保存的工作。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Echelon did not close properly, and its recovery file cannot be read. The file stays where it is unless you discard it.</source>
        <translation>Echelon 未正常关闭，且恢复文件无法读取。除非你丢弃，该文件会留在原处。</translation>
    </message>
    <message>
        <source>Others still waiting: %1. File → Recover Unsaved Work offers them at any time.</source>
        <translation>另有 %1 份等待处理。可随时通过“文件 → 恢复未保存的工作”查看。</translation>
    </message>
    <message>
        <source>Your work was recovered. Save it to keep it.</source>
        <translation>你的工作已恢复。请保存以免丢失。</translation>
    </message>
    <message>
        <source>Design: %1
Ships: %2
Last edited: %3</source>
        <translation>方案：%1
舰船：%2
最后编辑：%3</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>echelon::ReportCard</name>
    <message>
        <source>Battle report</source>
        <translation>战报</translation>
    </message>
</context>
<context>
    <name>echelon::ResultPage</name>
    <message>
        <source>Switch to compare</source>
        <translation>要对比的切换</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>优化前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>优化后</translation>
    </message>
    <message>
        <source>All switches</source>
        <translation>全部切换</translation>
    </message>
    <message>
        <source>Mean time to form</source>
        <translation>平均成阵时间</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>对比内容</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>编队</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Wing to show</source>
        <translation>要显示的编队</translation>
    </message>
    <message>
        <source>as tuned. Arrows show where its ships came from.</source>
        <translation>优化后的样子。箭头表示舰船原来的位置。</translation>
    </message>
    <message>
        <source>%1: hull hits from %2 to %3</source>
        <translation>%1：碰撞从 %2 变为 %3</translation>
    </message>
    <message>
        <source>Hull hits</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Hits if ships start off station</source>
        <translation>偏离阵位起步时的碰撞</translation>
    </message>
    <message>
        <source>Switches that never form</source>
        <translation>无法成阵的切换</translation>
    </message>
</context>
<context>
    <name>echelon::RosterBar</name>
    <message>
        <source>Deployment points</source>
        <translation>部署点</translation>
    </message>
    <message>
        <source>What the ticked ships cost to deploy, and your budget</source>
        <translation>部署已勾选舰船所需的部署点，以及你的上限</translation>
    </message>
    <message>
        <source>%1 / %2 DP</source>
        <translation>%1 / %2 DP</translation>
    </message>
    <message>
        <source>%1: over</source>
        <translation>%1：超限</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The deployment points that you get in a battle</source>
        <translation>你在战斗中可用的部署点</translation>
    </message>
    <message>
        <source>Change the budget</source>
        <translation>修改部署点上限</translation>
    </message>
    <message>
        <source>Pic&amp;k Who Deploys</source>
        <translation>自动选择出战舰船(&amp;K)</translation>
    </message>
    <message>
        <source>Ticks the flagship, the warships in your wings, and then the best warships that fit the budget.</source>
        <translation>依次勾选旗舰、编队中的战舰，以及上限内最强的战舰。</translation>
    </message>
    <message>
        <source>Pick who deploys</source>
        <translation>自动选择出战舰船</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>who deploys</comment>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>echelon::RulesDialog</name>
    <message>
        <source>Co&amp;mpare with the Mod as Described…</source>
        <translation>与 Mod 说明对比(&amp;M)…</translation>
    </message>
    <message>
        <source>Plays the preview&apos;s run twice, side by side: as the mod flies it in the game, and as its description says.</source>
        <translation>将预览中的模拟并排播放两遍：一边是 Mod 在游戏中的实际表现，一边按其说明。</translation>
    </message>
    <message>
        <source>In the Game and as Described: %1</source>
        <translation>实际表现与 Mod 说明：%1</translation>
    </message>
</context>
<context>
    <name>echelon::SaveDialog</name>
    <message>
        <source>The game has no saves yet.</source>
        <translation>游戏还没有存档。</translation>
    </message>
    <message>
        <source>The game was not found. Press Game Folders to say where it is.</source>
        <translation>未找到游戏。请点击“游戏文件夹”指定其位置。</translation>
    </message>
    <message>
        <source>&amp;Keep this design&apos;s layout, and fill it with the save&apos;s ships</source>
        <translation>保留此方案的布局，并填入存档中的舰船(&amp;K)</translation>
    </message>
    <message>
        <source>Import a Save</source>
        <translation>导入存档</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存时间</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>游戏版本</translation>
    </message>
    <message>
        <source>Start a &amp;new design with the save&apos;s ships, wings and escorts</source>
        <translation>用存档中的舰船、编队和护航新建方案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Game Folders…</source>
        <translation>游戏文件夹(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Other Save…</source>
        <translation>其他存档(&amp;O)…</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Choose a Save</source>
        <translation>选择存档</translation>
    </message>
    <message>
        <source>Saves (campaign.xml campaign.zip)</source>
        <translation>存档 (campaign.xml campaign.zip)</translation>
    </message>
    <message>
        <source>Send to Which Campaign?</source>
        <translation>发送到哪个生涯？</translation>
    </message>
    <message>
        <source>In the same campaign, ships keep their slots. Otherwise slots go to the ships that best fit their roles. You can undo it.</source>
        <translation>同一生涯中，舰船保留原槽位。否则槽位交给定位最合适的舰船。可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>选择(&amp;C)</translation>
    </message>
    <message>
        <source>This design belongs to none of these campaigns yet. Choose the one that is to get it, and its ships take the design&apos;s slots. You can undo that.</source>
        <translation>此方案还不属于其中任何生涯。请选择要接收它的生涯，其舰船将填入方案的槽位。可以撤销。</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioActions</name>
    <message>
        <source>&amp;New Scenario</source>
        <translation>新建场景(&amp;N)</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>&amp;Keep This Run as a Scenario</source>
        <translation>将本次模拟保留为场景(&amp;K)</translation>
    </message>
    <message>
        <source>Copies what the preview is flying, with all that you did by hand.</source>
        <translation>复制预览中的模拟，包括你的所有手动操作。</translation>
    </message>
    <message>
        <source>%1, hand-flown</source>
        <translation>%1（手动驾驶）</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Keep Run</source>
        <translation>保留模拟</translation>
    </message>
    <message>
        <source>&amp;Copy a Built-in</source>
        <translation>复制内置场景(&amp;C)</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Rename Scenario</source>
        <translation>重命名场景</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>重命名(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove Scenari&amp;o</source>
        <translation>删除场景(&amp;O)</translation>
    </message>
    <message>
        <source>Remove Scenario</source>
        <translation>删除场景</translation>
    </message>
    <message>
        <source>&amp;Arrange in the Preview</source>
        <translation>在预览中布置(&amp;A)</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Place &amp;Bases</source>
        <translation>放置基地(&amp;B)</translation>
    </message>
    <message>
        <source>+ Base</source>
        <translation>+ 基地</translation>
    </message>
    <message>
        <source>Draw the Flagship&apos;s &amp;Route</source>
        <translation>绘制旗舰航线(&amp;R)</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>航线</translation>
    </message>
    <message>
        <source>Draw the Grou&amp;p&apos;s Route</source>
        <translation>绘制小组航线(&amp;P)</translation>
    </message>
    <message>
        <source>Add a &amp;Ship to the Group</source>
        <translation>向小组添加舰船(&amp;S)</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Chosen Part</source>
        <translation>移除所选部分(&amp;V)</translation>
    </message>
    <message>
        <source>Puts it on the timeline at the moment that the preview shows.</source>
        <translation>将其添加到时间轴上预览当前所在的时刻。</translation>
    </message>
    <message>
        <source>Add Cue</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Add a &amp;Wing Switch</source>
        <translation>添加编队切换(&amp;W)</translation>
    </message>
    <message>
        <source>+ Wing</source>
        <translation>+ 编队</translation>
    </message>
    <message>
        <source>Add a &amp;Target Call</source>
        <translation>添加目标指定(&amp;T)</translation>
    </message>
    <message>
        <source>+ Target</source>
        <translation>+ 目标</translation>
    </message>
    <message>
        <source>A&amp;dd a Formation Toggle</source>
        <translation>添加阵型开关(&amp;D)</translation>
    </message>
    <message>
        <source>+ On/off</source>
        <translation>+ 开关</translation>
    </message>
    <message>
        <source>&amp;Fight</source>
        <translation>交战(&amp;F)</translation>
    </message>
    <message>
        <source>Fight %1</source>
        <translation>与 %1 交战</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Fight an &amp;Enemy…</source>
        <translation>与敌人交战(&amp;E)…</translation>
    </message>
    <message>
        <source>Add an Enemy F&amp;leet…</source>
        <translation>添加敌方舰队(&amp;L)…</translation>
    </message>
    <message>
        <source>Bring Figures Within Limits</source>
        <translation>将参数调回允许范围</translation>
    </message>
    <message>
        <source>Bring &amp;Figures Within Limits</source>
        <translation>将参数调回允许范围(&amp;F)</translation>
    </message>
    <message>
        <source>Sets each figure marked ⚠ to the nearest that is allowed, which a run uses anyway.</source>
        <translation>将每个标有 ⚠ 的参数设为最接近的允许值，模拟本来就使用该值。</translation>
    </message>
    <message>
        <source>A friendly ship stays, and fights as its own pilot sees fit.</source>
        <translation>友舰会留下，并由其 AI 自行作战。</translation>
    </message>
    <message>
        <source>A scenario holds no more than %L1 enemy ships.</source>
        <translation>一个场景最多 %L1 艘敌舰。</translation>
    </message>
    <message>
        <source>Place Enemy &amp;Groups</source>
        <translation>放置敌舰小组(&amp;G)</translation>
    </message>
    <message>
        <source>+ Enemies</source>
        <translation>+ 敌舰</translation>
    </message>
    <message>
        <source>Add Enemy</source>
        <translation>添加敌舰</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioEditor</name>
    <message>
        <source>A design holds no more than %1 scenarios.</source>
        <translation>一个方案最多 %1 个场景。</translation>
    </message>
    <message>
        <source>Remove from Scenario</source>
        <translation>从场景中移除</translation>
    </message>
</context>
<context>
    <name>echelon::ScenarioPanel</name>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Part of the scenario</source>
        <translation>场景的组成部分</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Edit Scenario</source>
        <translation>编辑场景</translation>
    </message>
    <message>
        <source>Friendly base: %1</source>
        <translation>友方基地：%1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>⚠ %1 (not in the fleet)</source>
        <translation>⚠ %1（不在舰队中）</translation>
    </message>
    <message>
        <source>Fleet: %1 (own plan)</source>
        <translation>舰队：%1（自定计划）</translation>
    </message>
    <message>
        <source>Fleet: %1</source>
        <translation>舰队：%1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>选择一个进行编辑</translation>
    </message>
    <message>
        <source>A scenario says who attacks and what you do about it. Choose an enemy, start from nothing, or keep what the preview is flying and change it.</source>
        <translation>场景决定谁来进攻以及你如何应对。可以选择敌人、从零开始，或保留预览中的模拟再作修改。</translation>
    </message>
    <message>
        <source>Enemy base: %1</source>
        <translation>敌方基地：%1</translation>
    </message>
    <message>
        <source>Enemies: %1</source>
        <translation>敌舰：%1</translation>
    </message>
</context>
<context>
    <name>echelon::ShapeActions</name>
    <message>
        <source>&amp;Shape</source>
        <translation>队形(&amp;S)</translation>
    </message>
    <message>
        <source>With the &amp;Selected Ships</source>
        <translation>使用所选舰船(&amp;S)</translation>
    </message>
    <message>
        <source>With This &amp;Wing&apos;s Ships</source>
        <translation>使用此编队的舰船(&amp;W)</translation>
    </message>
    <message>
        <source>This wing holds no ships yet.</source>
        <translation>此编队还没有舰船。</translation>
    </message>
    <message>
        <source>Select some ships in the fleet or on the grid first.</source>
        <translation>请先在舰队或网格中选择舰船。</translation>
    </message>
    <message>
        <source>Deploy some warships first. Shapes leave out the flagship and escort groups.</source>
        <translation>请先部署一些战舰。队形不包含旗舰和护航组。</translation>
    </message>
    <message>
        <source>Lay out %1: %2</source>
        <translation>排布 %1：%2</translation>
    </message>
</context>
<context>
    <name>echelon::ShareActions</name>
    <message>
        <source>S&amp;hare</source>
        <translation>分享(&amp;H)</translation>
    </message>
    <message>
        <source>Picture of the &amp;Wing…</source>
        <translation>编队图片(&amp;W)…</translation>
    </message>
    <message>
        <source>Picture of the &amp;Escort Group…</source>
        <translation>护航组图片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Clip of the Run…</source>
        <translation>模拟动图(&amp;C)…</translation>
    </message>
    <message>
        <source>wing-%1</source>
        <translation>编队-%1</translation>
    </message>
    <message>
        <source>escorts</source>
        <translation>护航</translation>
    </message>
    <message>
        <source>No escort group is chosen.</source>
        <translation>未选择护航组。</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片未保存。</translation>
    </message>
    <message>
        <source>run</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>WebP 动图 (*.webp)</translation>
    </message>
    <message>
        <source>Making the clip…</source>
        <translation>正在生成动图…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saved %1 (%2)</source>
        <translation>已保存 %1（%2）</translation>
    </message>
    <message>
        <source>The clip was not saved.</source>
        <translation>动图未保存。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Picture for a &amp;Forum…</source>
        <translation>论坛图片(&amp;F)…</translation>
    </message>
    <message>
        <source>All wings and escorts, the ships and the code, on one page.</source>
        <translation>所有编队、护航、舰船和分享码，汇成一页。</translation>
    </message>
    <message>
        <source>formations</source>
        <translation>阵型</translation>
    </message>
    <message>
        <source>Choose an escort, or the ship that it escorts, first.</source>
        <translation>请先选择护航舰或被护航的舰船。</translation>
    </message>
</context>
<context>
    <name>echelon::ShipActions</name>
    <message>
        <source>%1 ships</source>
        <translation>%1 艘舰船</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>部署 %1</translation>
    </message>
    <message>
        <source>Leave %1 at home</source>
        <translation>让 %1 留守</translation>
    </message>
    <message>
        <source>Deplo&amp;y</source>
        <translation>部署(&amp;Y)</translation>
    </message>
    <message>
        <source>Only ships that deploy fly and are judged.</source>
        <translation>只有已部署的舰船才参与模拟和评估。</translation>
    </message>
    <message>
        <source>Combat Ro&amp;le</source>
        <translation>战斗定位(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove Ship</source>
        <translation>移除舰船(&amp;R)</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Change the role of %1</source>
        <translation>修改 %1 的定位</translation>
    </message>
    <message>
        <source>Call Ships by Their Names</source>
        <translation>显示舰名</translation>
    </message>
    <message>
        <source>Shows &quot;ISS Resolute&quot; in place of &quot;Onslaught&quot; everywhere.</source>
        <translation>在各处显示“ISS Resolute”而非“Onslaught”。</translation>
    </message>
</context>
<context>
    <name>echelon::ShipCard</name>
    <message>
        <source>Ship figures</source>
        <translation>舰船参数</translation>
    </message>
</context>
<context>
    <name>echelon::ShipPanel</name>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Choose a ship to see its weapons and figures.</source>
        <translation>选择一艘舰船以查看其武器和参数。</translation>
    </message>
    <message>
        <source>About the ship</source>
        <translation>舰船简介</translation>
    </message>
    <message>
        <source>Combat role</source>
        <translation>战斗定位</translation>
    </message>
    <message>
        <source>What the ship is for. Shapes, suggestions and shared codes place it by this.</source>
        <translation>舰船的用途。队形、推荐和分享码都据此安排它的位置。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change the ship&apos;s figures and weapons</source>
        <translation>修改舰船的参数和武器</translation>
    </message>
    <message>
        <source>Ship name</source>
        <translation>舰名</translation>
    </message>
    <message>
        <source>Show Ship &amp;Card</source>
        <translation>显示舰船卡片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit Figures and Weapons</source>
        <translation>编辑参数和武器(&amp;E)</translation>
    </message>
</context>
<context>
    <name>echelon::ShortcutsDialog</name>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Reset &amp;All</source>
        <translation>全部重置(&amp;A)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is kept for: %2</source>
        <translation>无法使用 %1。它已保留用于：%2</translation>
    </message>
    <message>
        <source>%1 is the key of &quot;%2&quot; (%3).</source>
        <translation>%1 已用于“%2”（%3）。</translation>
    </message>
    <message>
        <source>Give it to &quot;%1&quot; instead?</source>
        <translation>要改为分配给“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Reassign</source>
        <translation>重新分配(&amp;R)</translation>
    </message>
    <message>
        <source>Give every command its default keys again?</source>
        <translation>要将所有命令恢复为默认按键吗？</translation>
    </message>
    <message>
        <source>It has no key by default.</source>
        <translation>默认没有按键。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认：%1。</translation>
    </message>
    <message>
        <source>Its keys work only while its own panel has the focus.</source>
        <translation>其按键仅在所属面板获得焦点时有效。</translation>
    </message>
</context>
<context>
    <name>echelon::SlotActions</name>
    <message>
        <source>Cu&amp;t Slots</source>
        <translation>剪切槽位(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Slots</source>
        <translation>复制槽位(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the whole wing if no slot is selected.</source>
        <translation>未选中槽位时复制整个编队。</translation>
    </message>
    <message>
        <source>C&amp;lear Slots</source>
        <translation>清空槽位(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Place the Chosen Ship</source>
        <translation>放置所选舰船(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Admiral</source>
        <translation>指挥舰(&amp;A)</translation>
    </message>
    <message>
        <source>Appoint the admiral</source>
        <translation>任命指挥舰</translation>
    </message>
    <message>
        <source>Relieve the admiral</source>
        <translation>解除指挥舰</translation>
    </message>
    <message>
        <source>Mo&amp;ve Slots</source>
        <translation>移动槽位(&amp;V)</translation>
    </message>
    <message>
        <source>Place &amp;Ship</source>
        <translation>放置舰船(&amp;S)</translation>
    </message>
    <message>
        <source>Place Class</source>
        <translation>放置舰级</translation>
    </message>
    <message>
        <source>Clear slots</source>
        <translation>清空槽位</translation>
    </message>
    <message>
        <source>Set tightness to %1</source>
        <translation>将紧密度设为%1</translation>
    </message>
    <message>
        <source>&amp;Paste Slots or a Code</source>
        <translation>粘贴槽位或分享码(&amp;P)</translation>
    </message>
    <message>
        <source>Another player&apos;s slots or code are fitted to your fleet by role.</source>
        <translation>其他玩家的槽位或分享码会按定位套用到你的舰队。</translation>
    </message>
</context>
<context>
    <name>echelon::SpacingCurve</name>
    <message>
        <source>Fire at each spacing</source>
        <translation>各间距下的火力</translation>
    </message>
    <message>
        <source>Fire at each spacing. Red crowds the hulls. Click to take one for every wing.</source>
        <translation>各间距下的火力。红色表示船体拥挤。点击可应用到所有编队。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>%1 su: %2</source>
        <translation>%1 su：%2</translation>
    </message>
    <message>
        <source>Set the spacing to %1 su</source>
        <translation>将间距设为 %1 su</translation>
    </message>
</context>
<context>
    <name>echelon::SuggestDialog</name>
    <message>
        <source>Wings cannot be suggested yet.</source>
        <translation>暂时无法推荐编队。</translation>
    </message>
    <message>
        <source>Su&amp;ggest Wings…</source>
        <translation>推荐编队(&amp;G)…</translation>
    </message>
    <message>
        <source>Proposes a battle line, a ring and more for the ships that deploy.</source>
        <translation>为已部署的舰船推荐战列线、环形等编队。</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>采用(&amp;A)</translation>
    </message>
    <message>
        <source>Suggest Wings</source>
        <translation>推荐编队</translation>
    </message>
    <message>
        <source>Takes all that is ticked, as one step that Undo takes back.</source>
        <translation>采用所有勾选的内容，只算一步操作，可以撤销。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Laying out the wings, and flying the switches between them…</source>
        <translation>正在排布编队并模拟其间的切换…</translation>
    </message>
    <message>
        <source>Take the suggested wings</source>
        <translation>采用推荐的编队</translation>
    </message>
    <message>
        <source>Fix the errors that Findings lists first.</source>
        <translation>请先修正“问题”面板中列出的错误。</translation>
    </message>
    <message>
        <source>&amp;Pick who deploys, up to %1 DP</source>
        <translation>自动选择出战舰船，最多 %1 DP(&amp;P)</translation>
    </message>
    <message>
        <source>Leaves ships at home while you are over the budget, and fills what is left of it with the best warships.</source>
        <translation>超出上限时让部分舰船留守，再用最强的战舰填满剩余的部署点。</translation>
    </message>
</context>
<context>
    <name>echelon::SwitchPanel</name>
    <message>
        <source>Switches</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>%1 ×</source>
        <translation>%1 ×</translation>
    </message>
    <message>
        <source>Switches need two wings, a ship to lead them, and no errors.</source>
        <translation>切换需要两个编队和一艘领舰，且方案没有错误。</translation>
    </message>
    <message>
        <source>Flying the switches…</source>
        <translation>正在模拟切换…</translation>
    </message>
    <message>
        <source>Totals of the switches</source>
        <translation>切换总计</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>%1; near misses %2</source>
        <translation>%1；险些相撞 %2</translation>
    </message>
    <message>
        <source>Hull hits (×): %1
Near misses: %2
Mean to form: %3</source>
        <translation>碰撞（×）：%1
险些相撞：%2
平均成阵：%3</translation>
    </message>
</context>
<context>
    <name>echelon::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>A red cross is a ship that you lost, and a dot above the line one that the enemy lost. Ticks below it are hull hits and near misses, and a yellow triangle is a target call.</source>
        <translation>红叉是你损失的舰船，线上方的圆点是敌方损失的舰船。线下方的短线是碰撞和险些相撞，黄色三角是目标指定。</translation>
    </message>
</context>
<context>
    <name>echelon::TrialModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>This is the mean of the runs, and ± gives its 95% confidence interval.</source>
        <translation>这是各场战斗的平均值，± 表示其 95% 置信区间。</translation>
    </message>
    <message>
        <source>Runs won</source>
        <translation>获胜场数</translation>
    </message>
    <message>
        <source>The runs in which the enemy lost more DP than you did.</source>
        <translation>敌方损失的 DP 多于你的场次。</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>典型一战</translation>
    </message>
    <message>
        <source>Half of the runs went better, and half worse.</source>
        <translation>一半的战斗比它好，一半比它差。</translation>
    </message>
    <message>
        <source>Worst run</source>
        <translation>最差一战</translation>
    </message>
    <message>
        <source>The run with the worst trade of DP.</source>
        <translation>DP 战损比最差的一场。</translation>
    </message>
    <message>
        <source>%L1k ± %L2k</source>
        <comment>thousands</comment>
        <translation>%L1k ± %L2k</translation>
    </message>
    <message>
        <source>Formation
off</source>
        <translation>关闭
阵型</translation>
    </message>
</context>
<context>
    <name>echelon::TrialTable</name>
    <message>
        <source>Results of the trials</source>
        <translation>试战结果</translation>
    </message>
</context>
<context>
    <name>echelon::TrialsPanel</name>
    <message>
        <source>Trials</source>
        <translation>试战</translation>
    </message>
    <message>
        <source>Runs for each wing</source>
        <translation>每个编队的场数</translation>
    </message>
    <message>
        <source>Each wing fights this often. More runs can tell closer wings apart.</source>
        <translation>每个编队交战的场数。场数越多，越能分出相近编队的高下。</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>场</translation>
    </message>
    <message>
        <source>Where the enemy comes from</source>
        <translation>敌人来袭的方向</translation>
    </message>
    <message>
        <source>From all sides</source>
        <translation>从各个方向</translation>
    </message>
    <message>
        <source>Progress of the trials</source>
        <translation>试战进度</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>State of the trials</source>
        <translation>试战状态</translation>
    </message>
    <message>
        <source>Fights one enemy with each wing, and says which did better.</source>
        <translation>用每个编队与同一敌人交战，并指出哪个表现更好。</translation>
    </message>
    <message>
        <source>Choose an Enemy…</source>
        <translation>选择敌人…</translation>
    </message>
    <message>
        <source>Run the Trials Again</source>
        <translation>重新试战</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel the Trials</source>
        <translation>取消试战</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Trials need a design without errors. Findings lists them.</source>
        <translation>试战要求方案没有错误。“问题”面板列出了这些错误。</translation>
    </message>
    <message>
        <source>Trials need a flagship, and a wing with ships in it.</source>
        <translation>试战需要一艘旗舰和一个含有舰船的编队。</translation>
    </message>
    <message>
        <source>&amp;Run Trials</source>
        <translation>开始试战(&amp;R)</translation>
    </message>
    <message>
        <source>Which of your wings fights best? Choose an enemy, and each wing meets it many times, from the front, a flank and the rear. So does the fleet with its formation off.</source>
        <translation>你的哪个编队最能打？选择一个敌人，每个编队都会与它多次交战，敌人分别从正面、侧翼和后方来袭。关闭阵型的舰队也会参与对比。</translation>
    </message>
    <message>
        <source>The design has changed since these runs. Run them again.</source>
        <translation>这些战斗之后方案已有改动。请重新试战。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>Worst run: Hegemony</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Trials Against an Enemy…</source>
        <translation>与敌人试战(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>echelon::TuneAction</name>
    <message>
        <source>T&amp;une…</source>
        <translation>优化(&amp;U)…</translation>
    </message>
    <message>
        <source>A switch needs two wings that hold slots.</source>
        <translation>切换需要两个含有槽位的编队。</translation>
    </message>
    <message>
        <source>No flagship or admiral leads wing %1.</source>
        <translation>编队 %1 没有旗舰或指挥舰带领。</translation>
    </message>
    <message>
        <source>This design cannot be tuned yet.</source>
        <translation>此方案暂时无法优化。</translation>
    </message>
    <message>
        <source>Tune the switches</source>
        <translation>优化切换</translation>
    </message>
    <message>
        <source>Searches for a design whose switches have fewer hull hits and form sooner.</source>
        <translation>搜索切换时碰撞更少、成阵更快的方案。</translation>
    </message>
    <message>
        <source>Set the pins</source>
        <translation>设置固定项</translation>
    </message>
    <message>
        <source>Fix the errors that Findings lists first.</source>
        <translation>请先修正“问题”面板中列出的错误。</translation>
    </message>
</context>
<context>
    <name>echelon::TuneDialog</name>
    <message>
        <source>&amp;Tune</source>
        <translation>优化(&amp;T)</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>采用(&amp;A)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Flying the switches as they are…</source>
        <translation>正在模拟现有的切换…</translation>
    </message>
    <message>
        <source>Accepting is one step, which Undo takes back.</source>
        <translation>采用只算一步操作，可以撤销。</translation>
    </message>
    <message>
        <source>Tune the Wing Switches</source>
        <translation>优化编队切换</translation>
    </message>
    <message>
        <source>Searches for fewer hull hits and quicker switches. Pins are saved with the design, and nothing else changes until you accept.</source>
        <translation>搜索碰撞更少、切换更快的排布。固定项随方案保存，其余内容在你采用之前不会改变。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Best so far: hull hits %1, mean time to form %2</source>
        <translation>目前最佳：碰撞 %1，平均成阵时间 %2</translation>
    </message>
</context>
<context>
    <name>echelon::WeaponTable</name>
    <message>
        <source>Remove this weapon</source>
        <translation>移除此武器</translation>
    </message>
    <message>
        <source>Add a weapon</source>
        <translation>添加武器</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>弹药</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>装填</translation>
    </message>
    <message>
        <source>PD</source>
        <comment>point defence</comment>
        <translation>点防</translation>
    </message>
    <message>
        <source>Weapon type</source>
        <translation>武器类型</translation>
    </message>
    <message>
        <source>-1 for a weapon that never runs out</source>
        <translation>-1 表示弹药无限</translation>
    </message>
    <message>
        <source>Point defence</source>
        <translation>点防御</translation>
    </message>
    <message>
        <source>Point defence is never held back</source>
        <translation>点防御武器从不被禁止开火</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Seconds between shots. 0 gives the typical time for its kind.</source>
        <translation>两次射击间隔的秒数。0 表示使用该类武器的典型值。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>echelon::WingActions</name>
    <message>
        <source>&amp;Mirror Sides</source>
        <translation>左右镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>镜像 %1</translation>
    </message>
    <message>
        <source>Mirror &amp;Front to Back</source>
        <translation>前后镜像(&amp;F)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>向左旋转(&amp;L)</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>向右旋转(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;hift Wing</source>
        <translation>平移编队(&amp;H)</translation>
    </message>
    <message>
        <source>Shift %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>That would move a slot off the grid.</source>
        <translation>这会把槽位移出网格。</translation>
    </message>
    <message>
        <source>&amp;Clear Wing</source>
        <translation>清空编队(&amp;C)</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>清空 %1</translation>
    </message>
    <message>
        <source>Start &amp;Battles in This Wing</source>
        <translation>以此编队开始战斗(&amp;B)</translation>
    </message>
    <message>
        <source>Start battles in %1</source>
        <translation>以 %1 开始战斗</translation>
    </message>
    <message>
        <source>&amp;Edit Wing</source>
        <translation>编辑编队(&amp;E)</translation>
    </message>
    <message>
        <source>This holds for the first battle after a send. From then on, the mod starts each battle in the last wing that you used.</source>
        <translation>这只对发送后的第一场战斗有效。此后，Mod 会以你上次使用的编队开始每场战斗。</translation>
    </message>
</context>
<context>
    <name>echelon::WingFigures</name>
    <message>
        <source>Ahead</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>Damage per second on an enemy who closes from ahead.</source>
        <translation>对正面来敌的每秒伤害。</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>侧翼</translation>
    </message>
    <message>
        <source>Damage per second on the weaker flank.</source>
        <translation>较弱一侧的每秒伤害。</translation>
    </message>
    <message>
        <source>Astern</source>
        <translation>后方</translation>
    </message>
    <message>
        <source>Damage per second on an enemy who closes from astern.</source>
        <translation>对后方来敌的每秒伤害。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>The share of the fire in range that friends block.</source>
        <translation>射程内的火力被友舰遮挡的比例。</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>暴露</translation>
    </message>
    <message>
        <source>Carriers, missile ships and civilians that an enemy from ahead meets first.</source>
        <translation>正面来敌最先遇到的航母、导弹舰和民用舰。</translation>
    </message>
    <message>
        <source>PD cover</source>
        <translation>点防覆盖</translation>
    </message>
    <message>
        <source>The share of ships that a friend&apos;s point defence reaches.</source>
        <translation>处于友舰点防御范围内的舰船比例。</translation>
    </message>
    <message>
        <source>Cover of each wing</source>
        <translation>各编队的火力覆盖</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>编队</translation>
    </message>
</context>
<context>
    <name>echelon::WingModel</name>
    <message>
        <source>%1, %2, admiral</source>
        <translation>%1，%2，指挥舰</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 su ahead</source>
        <translation>前方 %1 su</translation>
    </message>
    <message>
        <source>%1 su astern</source>
        <translation>后方 %1 su</translation>
    </message>
    <message>
        <source>%1 su to starboard</source>
        <translation>右舷 %1 su</translation>
    </message>
    <message>
        <source>%1 su to port</source>
        <translation>左舷 %1 su</translation>
    </message>
    <message>
        <source>where the commander flies</source>
        <translation>领舰所在位置</translation>
    </message>
    <message>
        <source>No deployed ship suited this slot. Until you place one, the game gives it to any free ship of its size.</source>
        <translation>没有已部署的舰船适合此槽位。在你放置舰船之前，游戏会把它交给同舰级的任意空闲舰船。</translation>
    </message>
</context>
<context>
    <name>echelon::WingPanel</name>
    <message>
        <source>Shape</source>
        <translation>队形</translation>
    </message>
    <message>
        <source>▲ FRONT</source>
        <translation>▲ 前方</translation>
    </message>
    <message>
        <source>Spacing:  columns</source>
        <translation>间距：列</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>列距</translation>
    </message>
    <message>
        <source>Change the column spacing</source>
        <translation>修改列距</translation>
    </message>
    <message>
        <source>  rows</source>
        <translation>  行</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Change the row spacing</source>
        <translation>修改行距</translation>
    </message>
    <message>
        <source>Wing name</source>
        <translation>编队名称</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1. The mod has one setting for all wings.</source>
        <translation>%1。Mod 对所有编队使用同一设置。</translation>
    </message>
    <message>
        <source>su</source>
        <translation>su</translation>
    </message>
    <message>
        <source>Lay ships out in a shape, each by its role</source>
        <translation>按定位将舰船排成队形</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Codes, pictures and clips for other players</source>
        <translation>给其他玩家的分享码、图片和动图</translation>
    </message>
</context>
<context>
    <name>echelon::WingTabs</name>
    <message>
        <source>Wings</source>
        <translation>编队</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A formation editor for Deep Battle Formations.</source>
        <translation>Deep Battle Formations 的阵型编辑器。</translation>
    </message>
    <message>
        <source>The design to open.</source>
        <translation>要打开的方案。</translation>
    </message>
</context>
</TS>
