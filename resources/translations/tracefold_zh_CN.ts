<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tracefold</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot read %1: line %2: %3</source>
        <translation>无法读取 %1：第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cannot read %1: it must be a JSON object with a &quot;version&quot; number</source>
        <translation>无法读取 %1：它必须是带有数字 &quot;version&quot; 的 JSON 对象</translation>
    </message>
    <message>
        <source>Cannot read %1: it was written for a newer Tracefold</source>
        <translation>无法读取 %1：它是为更新版本的 Tracefold 编写的</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>%1 is protected by a password; unpack it first.</source>
        <translation>%1 受密码保护，请先解压。</translation>
    </message>
    <message>
        <source>unnamed file</source>
        <translation>未命名文件</translation>
    </message>
    <message>
        <source>Reading stopped early: %1.</source>
        <translation>读取提前停止：%1。</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>%1 is left out: %2.</source>
        <translation>已略过 %1：%2。</translation>
    </message>
    <message>
        <source>it is a binary file, not a log</source>
        <translation>这是二进制文件，不是日志</translation>
    </message>
    <message>
        <source>it holds no text files</source>
        <translation>其中没有文本文件</translation>
    </message>
    <message>
        <source>it holds more than %1 files</source>
        <translation>其中的文件超过 %1 个</translation>
    </message>
    <message>
        <source>it expands to more than %1; unpack it yourself to see the rest</source>
        <translation>解压后超过 %1，请自行解压以查看其余内容</translation>
    </message>
    <message>
        <source>Archives that lie more than %1 deep are left out.</source>
        <translation>嵌套超过 %1 层的压缩包已略过。</translation>
    </message>
    <message>
        <source>%1 The file is shown as it is.</source>
        <translation>%1文件按原样显示。</translation>
    </message>
    <message>
        <source>A page of more than %1 is not converted, so the file is shown as it is.</source>
        <translation>超过 %1 的网页不作转换，文件按原样显示。</translation>
    </message>
    <message>
        <source>The encoding is a guess: %1. If the text looks wrong, choose another.</source>
        <translation>编码是推测的：%1。如果文字显示有误，请另选一种。</translation>
    </message>
    <message>
        <source>cannot write a temporary file in %1: %2; set TMPDIR to another folder</source>
        <translation>无法在 %1 中写入临时文件：%2；请将 TMPDIR 设为其他文件夹</translation>
    </message>
    <message>
        <source>Cannot read %1: it is damaged</source>
        <translation>无法读取 %1：文件已损坏</translation>
    </message>
    <message>
        <source>%1. It was set aside as %2.</source>
        <translation>%1。已将它改名为 %2 保留。</translation>
    </message>
    <message>
        <source>Cannot set the damaged %1 aside: %2</source>
        <translation>无法将已损坏的 %1 改名保留：%2</translation>
    </message>
    <message>
        <source>&quot;role&quot; is missing or unknown</source>
        <translation>&quot;role&quot; 缺失或无法识别</translation>
    </message>
    <message>
        <source>&quot;pattern&quot; is missing</source>
        <translation>缺少 &quot;pattern&quot;</translation>
    </message>
    <message>
        <source>%1: rule %2: %3</source>
        <translation>%1：规则 %2：%3</translation>
    </message>
    <message>
        <source>Other text follows the web page at its start.</source>
        <translation>文件开头的网页之后还有其他文本。</translation>
    </message>
    <message>
        <source>The page&apos;s elements lie more than %1 deep.</source>
        <translation>网页的元素嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>This looks like an issue, but its JSON is broken: %1.</source>
        <translation>这像是一个问题单，但其 JSON 有误：%1。</translation>
    </message>
    <message>
        <source>This JSON has no title, body or comments of its own.</source>
        <translation>这段 JSON 本身没有标题、正文或评论。</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>长度超过 %1 字节</translation>
    </message>
    <message>
        <source>it has more than %1 combinations of choices</source>
        <translation>可选项的组合超过 %1 种</translation>
    </message>
    <message>
        <source>a { is not closed</source>
        <translation>有一个 { 没有闭合</translation>
    </message>
    <message>
        <source>there is no field {%1}</source>
        <translation>没有 {%1} 这个字段</translation>
    </message>
    <message>
        <source>it matches every line</source>
        <translation>它会匹配每一行</translation>
    </message>
    <message>
        <source>{text} must be followed by the character that ends it</source>
        <translation>{text} 之后必须跟着结束它的字符</translation>
    </message>
    <message>
        <source>the layout &quot;%1&quot; is wrong: %2</source>
        <translation>布局 &quot;%1&quot; 有误：%2</translation>
    </message>
    <message>
        <source>it has no &quot;layout&quot;</source>
        <translation>缺少 &quot;layout&quot;</translation>
    </message>
    <message>
        <source>&quot;level&quot; must be debug, info, warning, error or fatal</source>
        <translation>&quot;level&quot; 必须是 debug、info、warning、error 或 fatal</translation>
    </message>
    <message>
        <source>&quot;unless&quot; is not a regular expression: %1</source>
        <translation>&quot;unless&quot; 不是正则表达式：%1</translation>
    </message>
    <message>
        <source>it does not match its sample &quot;%1&quot;</source>
        <translation>它不匹配自己的示例 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it matches its near miss &quot;%1&quot;</source>
        <translation>它匹配了自己的反例 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it has no &quot;id&quot;</source>
        <translation>缺少 &quot;id&quot;</translation>
    </message>
    <message>
        <source>%1 has neither &quot;prefixes&quot; nor &quot;headers&quot;</source>
        <translation>%1 既没有 &quot;prefixes&quot; 也没有 &quot;headers&quot;</translation>
    </message>
    <message>
        <source>%1: the format %2 is left out: %3</source>
        <translation>%1：已略过格式 %2：%3</translation>
    </message>
    <message>
        <source>it needs a &quot;file&quot;, &quot;function&quot;, &quot;module&quot; or &quot;package&quot;</source>
        <translation>需要 &quot;file&quot;、&quot;function&quot;、&quot;module&quot; 或 &quot;package&quot; 之一</translation>
    </message>
    <message>
        <source>&quot;role&quot; must be user, library, runtime, reporting or unknown</source>
        <translation>&quot;role&quot; 必须是 user、library、runtime、reporting 或 unknown</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no kind of trace</source>
        <translation>&quot;%1&quot; 不是已知的堆栈类型</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;</source>
        <translation>没有名为“%1”的字段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>“%1”必须是以下之一：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>“%1”必须是 true 或 false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>“%1”必须是 0 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a regular expression</source>
        <translation>“%1”必须是正则表达式</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; must be named one of: %2</source>
        <translation>分组“%1”的名称必须是以下之一：%2</translation>
    </message>
    <message>
        <source>sample %1 must give one trace, but gives %2</source>
        <translation>样例 %1 应得到一个堆栈，实际得到 %2 个</translation>
    </message>
    <message>
        <source>in sample %1, &quot;%2&quot; is read as &quot;%3&quot;</source>
        <translation>在样例 %1 中，“%2”被读作“%3”</translation>
    </message>
    <message>
        <source>it has no &quot;samples&quot;</source>
        <translation>缺少“samples”</translation>
    </message>
    <message>
        <source>near miss %1 gives a trace</source>
        <translation>反例 %1 被读作了堆栈</translation>
    </message>
    <message>
        <source>Cannot read %1: it needs a list of &quot;traces&quot;</source>
        <translation>无法读取 %1：需要一个“traces”列表</translation>
    </message>
    <message>
        <source>%1: the description %2 is left out: %3</source>
        <translation>%1：已略过描述 %2：%3</translation>
    </message>
    <message>
        <source>%1: only the first %2 descriptions are used</source>
        <translation>%1：只使用前 %2 个描述</translation>
    </message>
    <message>
        <source>its kind must be at most %1 small letters, digits and hyphens</source>
        <translation>其种类名只能含小写字母、数字和连字符，且不超过 %1 个字符</translation>
    </message>
    <message>
        <source>it needs &quot;triggers&quot; of at least %1 characters each</source>
        <translation>需要“triggers”，且每项至少 %1 个字符</translation>
    </message>
    <message>
        <source>it needs a &quot;header&quot; or &quot;without_header&quot;</source>
        <translation>需要“header”或“without_header”</translation>
    </message>
    <message>
        <source>Cannot use rule %1 of %2: %3</source>
        <translation>无法使用 %2 中的规则 %1：%3</translation>
    </message>
    <message>
        <source>Cannot save frame rules: there is no folder for settings</source>
        <translation>无法保存栈帧规则：没有设置文件夹</translation>
    </message>
    <message>
        <source>Cannot make a rule from a frame that names no file or library</source>
        <translation>这个栈帧没有指明文件或库，无法据此创建规则</translation>
    </message>
    <message>
        <source>This kind of error does not stop a run</source>
        <translation>这类错误不会中止运行</translation>
    </message>
    <message>
        <source>The run passed</source>
        <translation>本次运行已通过</translation>
    </message>
    <message>
        <source>It is not in the step that failed</source>
        <translation>它不在失败的步骤中</translation>
    </message>
    <message>
        <source>The work that it was part of passed</source>
        <translation>它所属的任务已通过</translation>
    </message>
    <message>
        <source>The run went on after it</source>
        <translation>在它之后运行仍在继续</translation>
    </message>
    <message>
        <source>Only one thread ended; the process went on</source>
        <translation>只有一个线程结束，进程仍在继续</translation>
    </message>
    <message>
        <source>The run went on after the same error before</source>
        <translation>此前出现同样的错误后，运行仍在继续</translation>
    </message>
    <message>
        <source>You made this line the cause</source>
        <translation>你已将此行指定为原因</translation>
    </message>
    <message>
        <source>It is the error of a stack trace</source>
        <translation>它是一段堆栈所报告的错误</translation>
    </message>
    <message>
        <source>It is a known way of stating a failure</source>
        <translation>它是一种已知的故障表述</translation>
    </message>
    <message>
        <source>It is the test runner&apos;s report on a failed test</source>
        <translation>它是测试工具对失败测试的报告</translation>
    </message>
    <message>
        <source>The test runner lists this test as failed</source>
        <translation>测试工具将此测试列为失败</translation>
    </message>
    <message>
        <source>The process died here</source>
        <translation>进程在此处终止</translation>
    </message>
    <message>
        <source>Nothing caught it or recovered from it</source>
        <translation>它没有被捕获，也没有得到恢复</translation>
    </message>
    <message>
        <source>No work was done after it</source>
        <translation>在它之后没有再做任何工作</translation>
    </message>
    <message>
        <source>It is in the first step that failed</source>
        <translation>它位于第一个失败的步骤中</translation>
    </message>
    <message>
        <source>It is in the opening post</source>
        <translation>它位于问题的首帖中</translation>
    </message>
    <message>
        <source>The other exceptions of its chain came from it</source>
        <translation>同一异常链中的其他异常都由它引起</translation>
    </message>
    <message>
        <source>That one request is larger than the whole device, so look at the tensor&apos;s shape.</source>
        <translation>单是这一次申请就超过了整个设备的容量，请检查张量的形状。</translation>
    </message>
    <message>
        <source>The device had room, but this process is limited to %1.</source>
        <translation>设备尚有空间，但此进程被限制在 %1 以内。</translation>
    </message>
    <message>
        <source>%1 is held outside this PyTorch process&apos;s tensors, probably by another process.</source>
        <translation>有 %1 不是被此 PyTorch 进程的张量占用的，很可能属于另一个进程。</translation>
    </message>
    <message>
        <source>PyTorch has %1 reserved but unused, so its memory may be fragmented.</source>
        <translation>PyTorch 有 %1 已预留但未使用，显存可能存在碎片。</translation>
    </message>
    <message>
        <source>This process&apos;s own tensors take %1, or %2% of the device.</source>
        <translation>此进程自己的张量占用 %1，即设备容量的 %2%。</translation>
    </message>
    <message>
        <source>It asked for %1 with %2 free of %3.</source>
        <translation>它申请了 %1，而总共 %3 中只剩 %2。</translation>
    </message>
    <message>
        <source>It asked for %1 with %2 free.</source>
        <translation>它申请了 %1，而只剩 %2。</translation>
    </message>
    <message>
        <source>The request that failed was for %1.</source>
        <translation>失败的那次申请为 %1。</translation>
    </message>
    <message>
        <source>That one tensor takes %1.</source>
        <translation>单是这个张量就占用 %1。</translation>
    </message>
    <message>
        <source>It needs %1 times the device&apos;s memory.</source>
        <translation>它需要设备内存的 %1 倍。</translation>
    </message>
    <message>
        <source>The process held %1 when it was killed.</source>
        <translation>进程被终止时占用了 %1。</translation>
    </message>
    <message>
        <source>The missing symbol is %1.</source>
        <translation>缺失的符号是 %1。</translation>
    </message>
    <message>
        <source>It is PyTorch&apos;s, so the library that needs it was probably built for another version of PyTorch.</source>
        <translation>它属于 PyTorch，因此需要它的库很可能是针对另一版本的 PyTorch 构建的。</translation>
    </message>
    <message>
        <source>glibc %1</source>
        <translation>glibc %1</translation>
    </message>
    <message>
        <source>the libstdc++ with GLIBCXX_%1</source>
        <translation>含 GLIBCXX_%1 的 libstdc++</translation>
    </message>
    <message>
        <source>the libstdc++ of GCC %1</source>
        <translation>GCC %1 的 libstdc++</translation>
    </message>
    <message>
        <source>%1 needs %2 or later, and %3 is older.</source>
        <translation>%1 需要 %2 或更新的版本，而 %3 较旧。</translation>
    </message>
    <message>
        <source>The class was compiled for Java %1, and this is Java %2.</source>
        <translation>该类是为 Java %1 编译的，而当前是 Java %2。</translation>
    </message>
    <message>
        <source>Class file version %1 is Java %2, which is newer than what reads it here.</source>
        <translation>类文件版本 %1 对应 Java %2，比此处读取它的程序更新。</translation>
    </message>
    <message>
        <source>%1 comes with cuDNN %2.</source>
        <translation>%1 随 cuDNN %2 提供。</translation>
    </message>
    <message>
        <source>%1 comes with CUDA %2.</source>
        <translation>%1 随 CUDA %2 提供。</translation>
    </message>
    <message>
        <source>The driver supports CUDA up to %1.%2.</source>
        <translation>驱动程序最高支持 CUDA %1.%2。</translation>
    </message>
    <message>
        <source>It crashed while the process was exiting, in the destructor %1.</source>
        <translation>崩溃发生在进程退出期间，位于析构函数 %1 中。</translation>
    </message>
    <message>
        <source>It seems to have crashed at exit: the C library was running the destructor %1.</source>
        <translation>似乎是在退出时崩溃的：C 库当时正在运行析构函数 %1。</translation>
    </message>
    <message>
        <source>It crashed while the process was exiting.</source>
        <translation>崩溃发生在进程退出期间。</translation>
    </message>
    <message>
        <source>It failed while a library was being loaded.</source>
        <translation>故障发生在加载某个库时。</translation>
    </message>
    <message>
        <source>It failed while %1 was being loaded (frame #%2).</source>
        <translation>故障发生在加载 %1 时（栈帧 #%2）。</translation>
    </message>
    <message>
        <source>It failed while %1 was being loaded.</source>
        <translation>故障发生在加载 %1 时。</translation>
    </message>
    <message>
        <source>The log points to %1 for more.</source>
        <translation>日志提示可查看 %1 了解详情。</translation>
    </message>
    <message>
        <source>%1 calls itself at %2, over and over.</source>
        <translation>%1 在 %2 处反复调用自身。</translation>
    </message>
    <message>
        <source>%1 calls itself over and over.</source>
        <translation>%1 反复调用自身。</translation>
    </message>
    <message>
        <source>The recursion goes round %1 frames: %2.</source>
        <translation>递归在 %1 个栈帧之间循环：%2。</translation>
    </message>
    <message>
        <source>%1 is %2 of %3 frames: it looks like a hook or wrapper around each call.</source>
        <translation>%3 个栈帧中有 %2 个是 %1：它像是包在每次调用外的钩子或包装函数。</translation>
    </message>
    <message>
        <source>%1 is %2 of %3 frames.</source>
        <translation>%3 个栈帧中有 %2 个是 %1。</translation>
    </message>
    <message>
        <source>%1 = %2 × %3: one side may have been split or repeated %2 ways.</source>
        <translation>%1 = %2 × %3：其中一方可能被切分成 %2 份或重复了相应的次数。</translation>
    </message>
    <message>
        <source>%1 and %2 have the same sizes in another order: one may need transposing.</source>
        <translation>%1 与 %2 的各维大小相同但顺序不同：其中一个可能需要转置。</translation>
    </message>
    <message>
        <source>%1 and %2 have different numbers of axes.</source>
        <translation>%1 与 %2 的维数不同。</translation>
    </message>
    <message>
        <source>%1 and %2 disagree on %3 axes.</source>
        <translation>%1 与 %2 有 %3 个维度不一致。</translation>
    </message>
    <message>
        <source>the last axis</source>
        <translation>最后一维</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>第 %1 维</translation>
    </message>
    <message>
        <source>%1 and %2 disagree only on %3: %4 against %5.</source>
        <translation>%1 与 %2 仅在%3上不一致：%4 对 %5。</translation>
    </message>
    <message>
        <source>The inner sizes of %1 and %2 disagree: %3 against %4.</source>
        <translation>%1 与 %2 的内侧维度不一致：%3 对 %4。</translation>
    </message>
    <message>
        <source>They would agree if the second were transposed.</source>
        <translation>若将第二个转置，两者就一致了。</translation>
    </message>
    <message>
        <source>%1 needs a multiple of %2 elements, and there are %3.</source>
        <translation>%1 要求元素个数是 %2 的倍数，而实际有 %3 个。</translation>
    </message>
    <message>
        <source>%1 holds %2 elements, and there are %3.</source>
        <translation>%1 可容纳 %2 个元素，而实际有 %3 个。</translation>
    </message>
    <message>
        <source>native code used memory that it does not own</source>
        <translation>本机代码访问了不属于它的内存</translation>
    </message>
    <message>
        <source>mapped memory was not there, as when /dev/shm is full or a mapped file has shrunk</source>
        <translation>映射的内存不存在，例如 /dev/shm 已满或被映射的文件变小了</translation>
    </message>
    <message>
        <source>the program stopped itself, usually after printing why</source>
        <translation>程序自行中止，通常会先输出原因</translation>
    </message>
    <message>
        <source>the processor refused an instruction, often because the code was built for a newer one</source>
        <translation>处理器拒绝了某条指令，常见原因是代码是为更新的处理器构建的</translation>
    </message>
    <message>
        <source>an arithmetic fault in native code, usually an integer division by zero</source>
        <translation>本机代码发生算术错误，通常是整数除以零</translation>
    </message>
    <message>
        <source>the code reached a trap, which is how many runtimes stop at a failed check</source>
        <translation>代码执行到了陷阱指令，许多运行时在检查失败时以此停止</translation>
    </message>
    <message>
        <source>it was killed from outside, most often for using too much memory or time</source>
        <translation>它被外部强制终止，最常见的原因是内存或时间超限</translation>
    </message>
    <message>
        <source>something else asked it to stop, such as a launcher, a scheduler or a timeout</source>
        <translation>启动器、调度器或超时机制等要求它停止</translation>
    </message>
    <message>
        <source>it was interrupted, as by Ctrl+C</source>
        <translation>它被中断了，例如按下了 Ctrl+C</translation>
    </message>
    <message>
        <source>its terminal or session closed</source>
        <translation>它的终端或会话已关闭</translation>
    </message>
    <message>
        <source>it wrote to a pipe whose reader had gone</source>
        <translation>它写入的管道已没有读取方</translation>
    </message>
    <message>
        <source>it used up its limit of processor time</source>
        <translation>它用完了处理器时间的限额</translation>
    </message>
    <message>
        <source>it wrote a file larger than its limit</source>
        <translation>它写入的文件超过了大小限制</translation>
    </message>
    <message>
        <source>a sandbox refused one of its system calls</source>
        <translation>沙箱拒绝了它的某个系统调用</translation>
    </message>
    <message>
        <source>that the timeout command ended it</source>
        <translation>它被 timeout 命令终止</translation>
    </message>
    <message>
        <source>that a command was found but could not be run</source>
        <translation>命令已找到但无法运行</translation>
    </message>
    <message>
        <source>that a command or one of its libraries was not found</source>
        <translation>找不到命令或它所需的某个库</translation>
    </message>
    <message>
        <source>an access violation (0xC0000005): native code used memory that it does not own</source>
        <translation>访问冲突（0xC0000005）：本机代码访问了不属于它的内存</translation>
    </message>
    <message>
        <source>an illegal instruction (0xC000001D)</source>
        <translation>非法指令（0xC000001D）</translation>
    </message>
    <message>
        <source>a stack overflow (0xC00000FD)</source>
        <translation>栈溢出（0xC00000FD）</translation>
    </message>
    <message>
        <source>that a DLL was not found (0xC0000135)</source>
        <translation>找不到某个 DLL（0xC0000135）</translation>
    </message>
    <message>
        <source>that a DLL lacks a function that the program needs (0xC0000139)</source>
        <translation>某个 DLL 缺少程序所需的函数（0xC0000139）</translation>
    </message>
    <message>
        <source>a corrupted heap (0xC0000374)</source>
        <translation>堆已损坏（0xC0000374）</translation>
    </message>
    <message>
        <source>that the program stopped itself at a failed check or abort() (0xC0000409)</source>
        <translation>程序因检查失败或 abort() 而自行中止（0xC0000409）</translation>
    </message>
    <message>
        <source>The fault is at address 0: probably a null pointer.</source>
        <translation>出错地址为 0：很可能是空指针。</translation>
    </message>
    <message>
        <source>The fault is at 0x%1, just above 0: probably a field read through a null pointer.</source>
        <translation>出错地址为 0x%1，略大于 0：很可能是通过空指针读取了某个字段。</translation>
    </message>
    <message>
        <source>Exit code %1 stands for %2: %3.</source>
        <translation>退出码 %1 代表 %2：%3。</translation>
    </message>
    <message>
        <source>Exit code %1 usually means %2.</source>
        <translation>退出码 %1 通常表示%2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>1 line</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 个栈帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 个栈帧</translation>
    </message>
    <message>
        <source>%1 %2 frames</source>
        <translation>%1 个 %2 栈帧</translation>
    </message>
    <message>
        <source>%1 %2 and %3 frames</source>
        <translation>%1 个 %2 和 %3 栈帧</translation>
    </message>
    <message>
        <source>%1 library frames</source>
        <translation>%1 个库栈帧</translation>
    </message>
    <message>
        <source>%1 runtime frames</source>
        <translation>%1 个运行时栈帧</translation>
    </message>
    <message>
        <source>this frame</source>
        <translation>此栈帧</translation>
    </message>
    <message>
        <source> ×%1</source>
        <translation> ×%1</translation>
    </message>
    <message>
        <source>this frame ×%1, between the others</source>
        <translation>此栈帧 ×%1，穿插在其他栈帧之间</translation>
    </message>
    <message>
        <source>1 line of noise</source>
        <translation>1 行无关输出</translation>
    </message>
    <message>
        <source>%1 lines of noise</source>
        <translation>%1 行无关输出</translation>
    </message>
    <message>
        <source>same as line %1</source>
        <translation>与第 %1 行相同</translation>
    </message>
    <message>
        <source>same as line %1, %2</source>
        <translation>与第 %1 行相同，%2</translation>
    </message>
    <message>
        <source>1 more frame</source>
        <translation>多 1 个栈帧</translation>
    </message>
    <message>
        <source>%1 more frames</source>
        <translation>多 %1 个栈帧</translation>
    </message>
    <message>
        <source>1 frame fewer</source>
        <translation>少 1 个栈帧</translation>
    </message>
    <message>
        <source>%1 frames fewer</source>
        <translation>少 %1 个栈帧</translation>
    </message>
    <message>
        <source>like line %1, %2</source>
        <translation>与第 %1 行相似，%2</translation>
    </message>
    <message>
        <source>1 frame differs</source>
        <translation>1 个栈帧不同</translation>
    </message>
    <message>
        <source>%1 frames differ</source>
        <translation>%1 个栈帧不同</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>1 more copy</source>
        <translation>另有 1 份</translation>
    </message>
    <message>
        <source>%1 more copies</source>
        <translation>另有 %1 份</translation>
    </message>
    <message>
        <source>same stack as line %1</source>
        <translation>调用栈与第 %1 行相同</translation>
    </message>
    <message>
        <source>1 more thread</source>
        <translation>另有 1 个线程</translation>
    </message>
    <message>
        <source>%1 more threads</source>
        <translation>另有 %1 个线程</translation>
    </message>
    <message>
        <source>1 line of page text</source>
        <translation>1 行网页文字</translation>
    </message>
    <message>
        <source>%1 lines of page text</source>
        <translation>%1 行网页文字</translation>
    </message>
    <message>
        <source>%1 similar lines</source>
        <translation>%1 行相似内容</translation>
    </message>
    <message>
        <source>%1 lines like those above</source>
        <translation>%1 行与上文相似</translation>
    </message>
    <message>
        <source>Tracefold report</source>
        <translation>Tracefold 报告</translation>
    </message>
    <message>
        <source>it is a binary file of zero bytes, not a log</source>
        <translation>这是全为零字节的二进制文件，不是日志</translation>
    </message>
    <message>
        <source>the encoding %1 is not known</source>
        <translation>无法识别编码 %1</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>it is a device or a socket, not a file</source>
        <translation>这是设备或套接字，不是文件</translation>
    </message>
    <message>
        <source>same error</source>
        <translation>相同的错误</translation>
    </message>
    <message>
        <source>same error in its details</source>
        <translation>详情中有相同的错误</translation>
    </message>
    <message>
        <source>same error in its chain</source>
        <translation>异常链中有相同的错误</translation>
    </message>
    <message>
        <source>an error that followed it</source>
        <translation>随后出现的错误</translation>
    </message>
    <message>
        <source>its pattern is broken: %1</source>
        <translation>其匹配模式有误：%1</translation>
    </message>
    <message>
        <source>Cannot read %1: it needs a list of &quot;issues&quot;</source>
        <translation>无法读取 %1：需要 &quot;issues&quot; 列表</translation>
    </message>
    <message>
        <source>a signature needs a text with at least three fixed characters</source>
        <translation>特征文本至少需要三个固定字符</translation>
    </message>
    <message>
        <source>This log shows %1 %2; the fix is newer, in %3.</source>
        <translation>此日志显示 %1 %2；修复在更新的 %3 中。</translation>
    </message>
    <message>
        <source>This log shows %1 %2, which should have the fix from %3, so the cause may be another.</source>
        <translation>此日志显示 %1 %2，应当已包含 %3 的修复，因此可能另有原因。</translation>
    </message>
    <message>
        <source>This log shows %1 %2, older than %3 where this began, so the cause may be another.</source>
        <translation>此日志显示 %1 %2，早于开始出现此问题的 %3，因此可能另有原因。</translation>
    </message>
    <message>
        <source>This log shows %1 %2, and this began with %3.</source>
        <translation>此日志显示 %1 %2，而此问题从 %3 开始出现。</translation>
    </message>
    <message>
        <source>it needs an &quot;id&quot; and a &quot;title&quot;</source>
        <translation>需要 &quot;id&quot; 和 &quot;title&quot;</translation>
    </message>
    <message>
        <source>it needs a list of &quot;signatures&quot;</source>
        <translation>需要 &quot;signatures&quot; 列表</translation>
    </message>
    <message>
        <source>%1: entry %2 (%3) is left out: %4</source>
        <translation>%1：已略过条目 %2（%3）：%4</translation>
    </message>
    <message>
        <source>Cannot import %1: it is over the limit of %2 MiB</source>
        <translation>无法导入 %1：超过了 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>Cannot import %1: %2 at byte %3</source>
        <translation>无法导入 %1：%2，位于第 %3 字节</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Cannot import %1: there is no such file or folder</source>
        <translation>无法导入 %1：没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Cannot import %1: permission denied</source>
        <translation>无法导入 %1：权限不足</translation>
    </message>
    <message>
        <source>No new or changed issues were imported.</source>
        <translation>没有新增或变更的问题可导入。</translation>
    </message>
    <message>
        <source>Imported 1 issue.</source>
        <translation>已导入 1 个问题。</translation>
    </message>
    <message>
        <source>Imported %1 issues.</source>
        <translation>已导入 %1 个问题。</translation>
    </message>
    <message>
        <source>Skipped 1 file without an issue or a failure.</source>
        <translation>已跳过 1 个不含问题或故障的文件。</translation>
    </message>
    <message>
        <source>Skipped %1 files without an issue or a failure.</source>
        <translation>已跳过 %1 个不含问题或故障的文件。</translation>
    </message>
    <message>
        <source>Cancelled. %1 Import again to go on.</source>
        <translation>已取消。%1再次导入即可继续。</translation>
    </message>
    <message>
        <source>%1. %2 Import again to go on.</source>
        <translation>%1。%2再次导入即可继续。</translation>
    </message>
    <message>
        <source>
[The middle of this long text is left out]
</source>
        <translation>
[这段长文本的中间部分已省略]
</translation>
    </message>
    <message>
        <source>There were more such problems.</source>
        <translation>还有更多同类问题。</translation>
    </message>
    <message>
        <source>Cannot import: give an address such as https://github.com/owner/name</source>
        <translation>无法导入：请提供形如 https://github.com/owner/name 的地址</translation>
    </message>
    <message>
        <source>Cannot import from %1: a token must not be part of the address</source>
        <translation>无法从 %1 导入：地址中不能包含令牌</translation>
    </message>
    <message>
        <source>Cannot tell what kind of tracker %1 is: put github+, gitlab+ or gitee+ before the address</source>
        <translation>无法判断 %1 是哪种问题跟踪平台：请在地址前加上 github+、gitlab+ 或 gitee+</translation>
    </message>
    <message>
        <source>Cannot import from %1: the address must name a repository</source>
        <translation>无法从 %1 导入：地址必须指向一个仓库</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1，使用 %2</translation>
    </message>
    <message>
        <source>its answer is not a JSON list</source>
        <translation>其响应不是 JSON 列表</translation>
    </message>
    <message>
        <source>a token is sent only over https</source>
        <translation>令牌只会通过 https 发送</translation>
    </message>
    <message>
        <source>it redirects more than %1 times</source>
        <translation>重定向超过 %1 次</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>it points to another server, %1, which was not contacted</source>
        <translation>它指向另一台服务器 %1，未与其连接</translation>
    </message>
    <message>
        <source>a reply is over the limit of %1</source>
        <translation>某个响应超过了 %1 的上限</translation>
    </message>
    <message>
        <source>Waiting until %1 for the rate limit of %2</source>
        <translation>受 %2 的速率限制，等待至 %1</translation>
    </message>
    <message>
        <source>%1 did not answer properly; trying again at %2</source>
        <translation>%1 未正常响应，将在 %2 重试</translation>
    </message>
    <message>
        <source>its rate limit is reached; try again after %1</source>
        <translation>已达到速率限制，请在 %1 之后重试</translation>
    </message>
    <message>
        <source>%1, or set %2</source>
        <translation>%1，或设置 %2</translation>
    </message>
    <message>
        <source>it refused the token</source>
        <translation>令牌被拒绝</translation>
    </message>
    <message>
        <source>there is no such repository, or it needs a token (%1)</source>
        <translation>没有这个仓库，或者需要令牌（%1）</translation>
    </message>
    <message>
        <source>there is no such repository, or the token may not read it</source>
        <translation>没有这个仓库，或者令牌无权读取</translation>
    </message>
    <message>
        <source>it answered HTTP %1 %2</source>
        <translation>它返回了 HTTP %1 %2</translation>
    </message>
    <message>
        <source>Cannot import from %1: %2</source>
        <translation>无法从 %1 导入：%2</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>正在请求 %1</translation>
    </message>
    <message>
        <source>Cannot import from %1: its pages go round in a circle</source>
        <translation>无法从 %1 导入：其分页形成了循环</translation>
    </message>
    <message>
        <source>Reading the comments of %1 (pages so far: %2)</source>
        <translation>正在读取 %1 的评论（已读 %2 页）</translation>
    </message>
    <message>
        <source>Reading the issues of %1 (pages so far: %2)</source>
        <translation>正在读取 %1 的问题（已读 %2 页）</translation>
    </message>
    <message>
        <source>Reading the comments of %1</source>
        <translation>正在读取 %1 的评论</translation>
    </message>
    <message>
        <source>%1 gives comments only with a token (%2), so they were left out.</source>
        <translation>%1 只在提供令牌（%2）时返回评论，因此评论已略过。</translation>
    </message>
    <message>
        <source>Cannot read the team&apos;s known issues: there is no folder %1</source>
        <translation>无法读取团队的已知问题：文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>Cannot save &quot;%1&quot;: it is no longer in the library</source>
        <translation>无法保存“%1”：它已不在问题库中</translation>
    </message>
    <message>
        <source>Cannot save the library: there is no data folder</source>
        <translation>无法保存问题库：没有数据文件夹</translation>
    </message>
    <message>
        <source>Cannot make the library %1: %2</source>
        <translation>无法创建问题库 %1：%2</translation>
    </message>
    <message>
        <source>Cannot use the library %1: it was written by a newer Tracefold</source>
        <translation>无法使用问题库 %1：它由更新版本的 Tracefold 写入</translation>
    </message>
    <message>
        <source>The library %1 is damaged (%2). It will be set aside when you next store something.</source>
        <translation>问题库 %1 已损坏（%2）。下次保存内容时，它将被改名保留。</translation>
    </message>
    <message>
        <source>Cannot use the library %1: %2</source>
        <translation>无法使用问题库 %1：%2</translation>
    </message>
    <message>
        <source>The library was damaged, so a new one was started. The old one is kept as %1.</source>
        <translation>问题库已损坏，因此新建了一个。原来的保留为 %1。</translation>
    </message>
    <message>
        <source>The export was cancelled</source>
        <translation>导出已取消</translation>
    </message>
    <message>
        <source>Cannot import %1: it was written by a newer Tracefold</source>
        <translation>无法导入 %1：它由更新版本的 Tracefold 写入</translation>
    </message>
    <message>
        <source>Cannot import %1: issue %2 has no key</source>
        <translation>无法导入 %1：问题 %2 没有键</translation>
    </message>
    <message>
        <source>same failure</source>
        <translation>相同的故障</translation>
    </message>
    <message>
        <source>same message and stack</source>
        <translation>消息和调用栈相同</translation>
    </message>
    <message>
        <source>similar message and stack</source>
        <translation>消息和调用栈相似</translation>
    </message>
    <message>
        <source>same stack</source>
        <translation>调用栈相同</translation>
    </message>
    <message>
        <source>same message, other callers</source>
        <translation>消息相同，调用方不同</translation>
    </message>
    <message>
        <source>same message</source>
        <translation>消息相同</translation>
    </message>
    <message>
        <source>The web (DuckDuckGo)</source>
        <translation>网页（DuckDuckGo）</translation>
    </message>
    <message>
        <source>The issues of %1</source>
        <translation>%1 的问题列表</translation>
    </message>
    <message>
        <source>All issues on GitHub</source>
        <translation>GitHub 上的所有问题</translation>
    </message>
    <message>
        <source>Stack Overflow</source>
        <translation>Stack Overflow</translation>
    </message>
    <message>
        <source>Cannot delete %1</source>
        <translation>无法删除 %1</translation>
    </message>
    <message>
        <source>Cannot save notes: there is no data folder</source>
        <translation>无法保存批注：没有数据文件夹</translation>
    </message>
    <message>
        <source>High confidence</source>
        <translation>把握较大</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>仅为推测</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>The run succeeded</source>
        <translation>运行成功</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>未发现故障</translation>
    </message>
    <message>
        <source>Errors that the run survived</source>
        <translation>未导致运行中止的错误</translation>
    </message>
    <message>
        <source>Other failures</source>
        <translation>其他故障</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Failed step</source>
        <translation>失败的步骤</translation>
    </message>
    <message>
        <source>Noticed</source>
        <translation>值得注意</translation>
    </message>
    <message>
        <source>What came of it</source>
        <translation>引发的后果</translation>
    </message>
    <message>
        <source>Why this line</source>
        <translation>为何是这一行</translation>
    </message>
    <message>
        <source>Known issue: %1</source>
        <translation>已知问题：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>可尝试：%1</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Cannot analyse %1: %2</source>
        <translation>无法分析 %1：%2</translation>
    </message>
    <message>
        <source>Only the first %L1 of %L2 bytes could be read: the file has shrunk, or the disk failed.</source>
        <translation>%L2 字节中只读到了前 %L1 字节：文件变小了，或者磁盘出错。</translation>
    </message>
    <message>
        <source>All %L1 traces were analysed, but only the earliest and the latest are listed.</source>
        <translation>全部 %L1 段堆栈均已分析，但只列出最早和最晚的部分。</translation>
    </message>
    <message>
        <source>Only the first %L1 streams are listed.</source>
        <translation>只列出前 %L1 个输出流。</translation>
    </message>
    <message>
        <source>There are too many different traces to fold them all.</source>
        <translation>不同的堆栈太多，无法全部折叠。</translation>
    </message>
    <message>
        <source>There are so many runs of similar lines that only the longer ones are folded.</source>
        <translation>连续的相似行太多，只折叠了较长的部分。</translation>
    </message>
    <message>
        <source>%1 was truncated or replaced. This is its new content.</source>
        <translation>%1 已被截断或替换。以下是它的新内容。</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. What it held is still shown.</source>
        <translation>%1 已被删除或移动。仍显示它原有的内容。</translation>
    </message>
    <message>
        <source>Cannot put the whole log in a report of this format: it would be over %L1 MB. Export excerpts, and attach the log itself.</source>
        <translation>无法将完整日志放入这种格式的报告：将超过 %L1 MB。请导出节选，并另附日志本身。</translation>
    </message>
    <message>
        <source>Made with Tracefold.</source>
        <translation>由 Tracefold 生成。</translation>
    </message>
    <message>
        <source>Stand-ins such as %1 replace secrets and personal details.</source>
        <translation>机密和个人信息已替换为 %1 之类的占位符。</translation>
    </message>
    <message>
        <source>Open this file in Tracefold to search the log and add to the notes.</source>
        <translation>在 Tracefold 中打开此文件，即可搜索日志并继续批注。</translation>
    </message>
    <message>
        <source>%L1 lines</source>
        <translation>%L1 行</translation>
    </message>
    <message>
        <source>+1 line</source>
        <translation>+1 行</translation>
    </message>
    <message>
        <source>+%L1 lines</source>
        <translation>+%L1 行</translation>
    </message>
    <message>
        <source>1 line left out</source>
        <translation>省略 1 行</translation>
    </message>
    <message>
        <source>%L1 lines left out</source>
        <translation>省略 %L1 行</translation>
    </message>
    <message>
        <source>%1 (errors: %L2)</source>
        <translation>%1（错误：%L2）</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines. The others are folded away, as the labels say, and are not in this report.</source>
        <translation>共 %L2 行，显示 %L1 行。其余各行已按标签所示折叠，不包含在本报告中。</translation>
    </message>
    <message>
        <source>%L1 of %L2 lines: the log is too long for this report, so these are excerpts around the errors, the notes and its two ends.</source>
        <translation>共 %L2 行，显示 %L1 行：日志过长，本报告只节选了错误、批注附近以及首尾的内容。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>The pattern %1 is not a regular expression: %2</source>
        <translation>模式 %1 不是正则表达式：%2</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>Cannot save the patterns: there is no settings folder</source>
        <translation>无法保存模式：没有设置文件夹</translation>
    </message>
    <message>
        <source>Cannot export to %1: %2</source>
        <translation>无法导出到 %1：%2</translation>
    </message>
    <message>
        <source>it is the log itself; choose another name</source>
        <translation>这就是日志本身，请另选一个名称</translation>
    </message>
    <message>
        <source>it is a folder or a special file</source>
        <translation>这是文件夹或特殊文件</translation>
    </message>
    <message>
        <source>the report is damaged</source>
        <translation>报告已损坏</translation>
    </message>
    <message>
        <source>the report was written by a newer Tracefold; a web browser can show it</source>
        <translation>报告由更新版本的 Tracefold 生成，可用网页浏览器查看</translation>
    </message>
    <message>
        <source>[This line is not in the report]</source>
        <translation>[此行不在报告中]</translation>
    </message>
    <message>
        <source>[These %L1 lines are not in the report]</source>
        <translation>[这 %L1 行不在报告中]</translation>
    </message>
    <message>
        <source>the report is of a log with more than %L1 lines; a web browser can show it</source>
        <translation>报告对应的日志超过 %L1 行，可用网页浏览器查看</translation>
    </message>
    <message>
        <source>the report is damaged after line %1 of its log</source>
        <translation>报告在其日志的第 %1 行之后已损坏</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .html, .md or .pdf</source>
        <translation>无法导出到 %1：文件名必须以 .html、.md 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Observations</source>
        <translation>观察结果</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Known issues</source>
        <translation>已知问题</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>And %L1 more, left out for size.</source>
        <translation>另有 %L1 项因篇幅省略。</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 及另外 %L2 个</translation>
    </message>
    <message>
        <source>User code</source>
        <translation>用户代码</translation>
    </message>
    <message>
        <source> in </source>
        <translation>，位于 </translation>
    </message>
    <message>
        <source>Innermost frames</source>
        <translation>最内层的栈帧</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 / %L2</translation>
    </message>
    <message>
        <source>Chosen by the author</source>
        <translation>由作者指定</translation>
    </message>
    <message>
        <source>Only a part of the log had been analysed when this report was made.</source>
        <translation>生成本报告时，日志只分析了一部分。</translation>
    </message>
    <message>
        <source>Its line is no longer in the log</source>
        <translation>它所在的行已不在日志中</translation>
    </message>
    <message>
        <source>was line %1</source>
        <translation>原为第 %1 行</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Lines %1–%2</source>
        <translation>第 %1–%2 行</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复方法</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>可以尝试</translation>
    </message>
    <message>
        <source>Suggests a fix</source>
        <translation>提出了修复方法</translation>
    </message>
    <message>
        <source>Suggests a cause</source>
        <translation>指出了原因</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>line 1</source>
        <translation>第 1 行</translation>
    </message>
    <message>
        <source>line %L1</source>
        <translation>第 %L1 行</translation>
    </message>
    <message>
        <source>Error lines (red): %L1. Warning lines (amber): %L2.</source>
        <translation>错误行（红色）：%L1。警告行（琥珀色）：%L2。</translation>
    </message>
    <message>
        <source>%1 The pointer marks the diagnosis.</source>
        <translation>%1箭头标出诊断所在的位置。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Say which lines the rule is for</source>
        <translation>请指明规则适用于哪些行</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 14:05:30 or 2025-03-01 14:05</source>
        <translation>“%1”不是 14:05:30 或 2025-03-01 14:05 这样的时间</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>无级别</translation>
    </message>
    <message>
        <source>No stream</source>
        <translation>无输出流</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>No line of this log has a time</source>
        <translation>此日志中没有带时间的行</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>堆栈</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Bad regular expression: %1, near character %2</source>
        <translation>正则表达式有误：%1，在第 %2 个字符附近</translation>
    </message>
    <message>
        <source>The search ended at a line that is longer than 1 GiB</source>
        <translation>搜索在一个超过 1 GiB 的行处结束</translation>
    </message>
    <message>
        <source>The search ended early: this pattern takes too long. Avoid nested repeats such as (a+)+</source>
        <translation>搜索提前结束：此模式耗时过长。请避免 (a+)+ 这样的嵌套重复</translation>
    </message>
    <message>
        <source>One line was skipped: this pattern takes too long on it</source>
        <translation>已跳过一行：此模式在该行上耗时过长</translation>
    </message>
    <message>
        <source>%1 lines were skipped: this pattern takes too long on them</source>
        <translation>已跳过 %1 行：此模式在这些行上耗时过长</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>之前有 %1</translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation>文件原文</translation>
    </message>
    <message>
        <source>less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>&amp;Keep it in the keychain</source>
        <translation>保存到密钥环(&amp;K)</translation>
    </message>
    <message>
        <source>Import Issues</source>
        <translation>导入问题</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>导入进度</translation>
    </message>
    <message>
        <source>Import status</source>
        <translation>导入状态</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>https://github.com/owner/name, or a path</source>
        <translation>https://github.com/owner/name，或一个路径</translation>
    </message>
    <message>
        <source>Import from</source>
        <translation>导入来源</translation>
    </message>
    <message>
        <source>Optional; the environment&apos;s or the keychain&apos;s is used</source>
        <translation>可选；默认使用环境变量或密钥环中的令牌</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Fi&amp;le…</source>
        <translation>文件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>来源(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Token:</source>
        <translation>令牌(&amp;T)：</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Import a File</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Asks %1 for the issues and comments of %2.</source>
        <translation>向 %1 请求 %2 的问题和评论。</translation>
    </message>
    <message>
        <source>A GitHub, GitLab or Gitee repository; or saved issue pages, logs, the JSON of &quot;gh issue list&quot; or an exported library.</source>
        <translation>GitHub、GitLab 或 Gitee 仓库；也可以是保存的问题页面、日志、&quot;gh issue list&quot; 的 JSON 或导出的问题库。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Looking for a token</source>
        <translation>正在查找令牌</translation>
    </message>
    <message>
        <source>Checking the library</source>
        <translation>正在检查问题库</translation>
    </message>
    <message>
        <source>%1
Issues stored: %2</source>
        <translation>%1
已保存的问题：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>
[The rest is not shown]</source>
        <translation>
[其余内容未显示]</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Your resolution</source>
        <translation>你的解决方法</translation>
    </message>
    <message>
        <source>Looks like the fix (%1)</source>
        <translation>像是修复方法（%1）</translation>
    </message>
    <message>
        <source>The failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>More comments</source>
        <translation>更多评论</translation>
    </message>
    <message>
        <source>The rest are not shown.</source>
        <translation>其余未显示。</translation>
    </message>
    <message>
        <source>No issue holds these words.</source>
        <translation>没有包含这些词的问题。</translation>
    </message>
    <message>
        <source>The library is empty. Import a tracker, or remember a failure.</source>
        <translation>问题库是空的。请从问题跟踪平台导入，或记住一个故障。</translation>
    </message>
    <message>
        <source>The first %1 of %2 issues; search to find the others.</source>
        <translation>共 %2 个问题，显示前 %1 个；其余请通过搜索查找。</translation>
    </message>
    <message>
        <source>1 issue</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 issues</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>Issue Library</source>
        <translation>问题库</translation>
    </message>
    <message>
        <source>Search titles, descriptions, comments and resolutions</source>
        <translation>搜索标题、描述、评论和解决方法</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>搜索问题库</translation>
    </message>
    <message>
        <source>Issues</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport All…</source>
        <translation>全部导出(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Open in Browser</source>
        <translation>在浏览器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>已记住</translation>
    </message>
    <message>
        <source>Delete this issue from your library?</source>
        <translation>从问题库中删除此问题？</translation>
    </message>
    <message>
        <source>Delete these %1 issues from your library?</source>
        <translation>从问题库中删除这 %1 个问题？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>What you wrote as a resolution cannot be brought back.</source>
        <translation>你写下的解决方法将无法恢复。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Export the Library</source>
        <translation>导出问题库</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Exporting to %1</source>
        <translation>正在导出到 %1</translation>
    </message>
    <message>
        <source>Exported 1 issue to %1.</source>
        <translation>已将 1 个问题导出到 %1。</translation>
    </message>
    <message>
        <source>Exported %1 issues to %2.</source>
        <translation>已将 %1 个问题导出到 %2。</translation>
    </message>
    <message>
        <source>Remember This Failure</source>
        <translation>记住此故障</translation>
    </message>
    <message>
        <source>Edit Issue</source>
        <translation>编辑问题</translation>
    </message>
    <message>
        <source>What was wrong, and what fixed it?</source>
        <translation>问题出在哪里，又是如何解决的？</translation>
    </message>
    <message>
        <source>When a log shows this failure again, Tracefold shows what you write here.</source>
        <translation>日志中再次出现此故障时，Tracefold 会显示你在这里写下的内容。</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Resolution:</source>
        <translation>解决方法(&amp;R)：</translation>
    </message>
    <message>
        <source>The token was not kept, since the keychain failed: %1</source>
        <translation>密钥环出错，令牌未能保存：%1</translation>
    </message>
    <message>
        <source>Search the Web</source>
        <translation>搜索网页</translation>
    </message>
    <message>
        <source>Paths, names and secrets were taken out of the error. Check what is left: only this query leaves your machine.</source>
        <translation>已从错误信息中去除路径、名称和机密。请检查剩余内容：只有这条查询会离开你的电脑。</translation>
    </message>
    <message>
        <source>&amp;Query:</source>
        <translation>查询(&amp;Q)：</translation>
    </message>
    <message>
        <source>Search &amp;in:</source>
        <translation>搜索范围(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>地址(&amp;A)：</translation>
    </message>
    <message>
        <source>failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>folded: %1</source>
        <translation>已折叠：%1</translation>
    </message>
    <message>
        <source>start of %1</source>
        <translation>%1 的开头</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Matching lines</source>
        <translation>匹配的行</translation>
    </message>
    <message>
        <source>Whole traces</source>
        <translation>完整堆栈</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤条件</translation>
    </message>
    <message>
        <source>Context lines</source>
        <translation>上下文行数</translation>
    </message>
    <message>
        <source>Lines of context before and after each match</source>
        <translation>每个匹配项前后显示的行数</translation>
    </message>
    <message>
        <source>A match inside a trace shows the whole trace</source>
        <translation>匹配项位于堆栈中时，显示整段堆栈</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>清除过滤条件</translation>
    </message>
    <message>
        <source>Filtering… %1%</source>
        <translation>正在过滤… %1%</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>Edit filter: %1</source>
        <translation>编辑过滤条件：%1</translation>
    </message>
    <message>
        <source>Remove filter: %1</source>
        <translation>移除过滤条件：%1</translation>
    </message>
    <message>
        <source>Stop searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case, even without a capital</source>
        <translation>即使没有大写字母也区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Recent searches</source>
        <translation>最近的搜索</translation>
    </message>
    <message>
        <source>Clear Recent Searches</source>
        <translation>清除最近的搜索</translation>
    </message>
    <message>
        <source>%1 so far (%2%)</source>
        <translation>目前 %1（%2%）</translation>
    </message>
    <message>
        <source>%1, stopped at %2%</source>
        <translation>%1，已在 %2% 处停止</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2 filtered out</source>
        <translation>%1，%2 个已被过滤</translation>
    </message>
    <message>
        <source>Go to Line or Time</source>
        <translation>转到行或时间</translation>
    </message>
    <message>
        <source>A &amp;line from 1 to %1, or a time such as 14:05:30:</source>
        <translation>1 到 %1 之间的行号，或 14:05:30 这样的时间(&amp;L)：</translation>
    </message>
    <message>
        <source>Line or time</source>
        <translation>行号或时间</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Word or pattern</source>
        <translation>词语或模式</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>1 more line</source>
        <translation>另有 1 行</translation>
    </message>
    <message>
        <source>%1 more lines</source>
        <translation>另有 %1 行</translation>
    </message>
    <message>
        <source>1 field</source>
        <translation>1 个字段</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>The selection is too large: only its start was copied (%1)</source>
        <translation>所选内容过大：只复制了开头部分（%1）</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message>
        <source>No line passes the filter</source>
        <translation>没有符合过滤条件的行</translation>
    </message>
    <message>
        <source>The log is empty</source>
        <translation>日志为空</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>没有警告</translation>
    </message>
    <message>
        <source>No failures</source>
        <translation>没有故障</translation>
    </message>
    <message>
        <source>No more frames</source>
        <translation>没有更多栈帧</translation>
    </message>
    <message>
        <source>Continued from the top</source>
        <translation>已从开头继续</translation>
    </message>
    <message>
        <source>Continued from the bottom</source>
        <translation>已从末尾继续</translation>
    </message>
    <message>
        <source>&amp;Regular expression</source>
        <translation>正则表达式(&amp;R)</translation>
    </message>
    <message>
        <source>Match &amp;case, even without a capital</source>
        <translation>即使没有大写字母也区分大小写(&amp;C)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>输出流</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Show or hide</source>
        <translation>显示或隐藏</translation>
    </message>
    <message>
        <source>Show only lines</source>
        <translation>只显示这些行</translation>
    </message>
    <message>
        <source>Hide lines</source>
        <translation>隐藏这些行</translation>
    </message>
    <message>
        <source>Kind of rule</source>
        <translation>规则类型</translation>
    </message>
    <message>
        <source>with the text</source>
        <translation>包含文本</translation>
    </message>
    <message>
        <source>of the level</source>
        <translation>属于级别</translation>
    </message>
    <message>
        <source>from the stream</source>
        <translation>来自输出流</translation>
    </message>
    <message>
        <source>in the time</source>
        <translation>处于时间段</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>文本(&amp;T)：</translation>
    </message>
    <message>
        <source>14:05, or 2025-03-01 14:05:30</source>
        <translation>14:05 或 2025-03-01 14:05:30</translation>
    </message>
    <message>
        <source>&amp;Until:</source>
        <translation>截至(&amp;U)：</translation>
    </message>
    <message>
        <source>Show only the matching lines</source>
        <translation>只显示匹配的行</translation>
    </message>
    <message>
        <source>Choose ranks and processes</source>
        <translation>选择 rank 和进程</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Follow the file as it grows</source>
        <translation>文件增长时持续跟踪</translation>
    </message>
    <message>
        <source>Show only errors</source>
        <translation>只显示错误</translation>
    </message>
    <message>
        <source>Show only warnings</source>
        <translation>只显示警告</translation>
    </message>
    <message>
        <source>Show only info lines</source>
        <translation>只显示信息行</translation>
    </message>
    <message>
        <source>Show only debug lines</source>
        <translation>只显示调试行</translation>
    </message>
    <message>
        <source>Problem with the search</source>
        <translation>搜索出现问题</translation>
    </message>
    <message>
        <source>This log names no ranks or processes</source>
        <translation>此日志没有标明 rank 或进程</translation>
    </message>
    <message>
        <source>&amp;Only Matching Lines</source>
        <translation>只显示匹配的行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hide Matching Lines</source>
        <translation>隐藏匹配的行(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add Filter…</source>
        <translation>添加过滤条件(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Clear Filters</source>
        <translation>清除过滤条件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save Filters As…</source>
        <translation>将过滤条件另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete Saved Filters</source>
        <translation>删除已保存的过滤条件(&amp;D)</translation>
    </message>
    <message>
        <source>Save Filters</source>
        <translation>保存过滤条件</translation>
    </message>
    <message>
        <source>&amp;Name (a set of the same name is replaced):</source>
        <translation>名称（同名的将被替换）(&amp;N)：</translation>
    </message>
    <message>
        <source>All Streams</source>
        <translation>所有输出流</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Logs with Notes</source>
        <translation>有批注的日志</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>&amp;Delete Notes…</source>
        <translation>删除批注(&amp;D)…</translation>
    </message>
    <message>
        <source>Kept with its notes</source>
        <translation>与批注一同保存</translation>
    </message>
    <message>
        <source>No log has notes yet.</source>
        <translation>还没有带批注的日志。</translation>
    </message>
    <message>
        <source>A log that has moved gets its notes back when you open it in its new place.</source>
        <translation>日志移动后，在新位置打开它即可找回批注。</translation>
    </message>
    <message>
        <source>Delete the notes on %1, and its text? This cannot be undone.</source>
        <translation>删除 %1 的批注及其文本？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete the notes on %1? The log stays. This cannot be undone.</source>
        <translation>删除 %1 的批注？日志会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Note on a Line That Is Gone</source>
        <translation>已消失的行上的批注</translation>
    </message>
    <message>
        <source>Note on Line %1</source>
        <translation>第 %1 行的批注</translation>
    </message>
    <message>
        <source>Note on Lines %1–%2</source>
        <translation>第 %1–%2 行的批注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>What should a reader know about this? Ctrl+Return saves.</source>
        <translation>关于这里，读者应该知道什么？按 Ctrl+Return 保存。</translation>
    </message>
    <message>
        <source>Gone (was %1)</source>
        <translation>已消失（原为 %1）</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Log text</source>
        <translation>日志文本</translation>
    </message>
    <message>
        <source>&amp;Move to the Selected Lines</source>
        <translation>移到所选的行(&amp;M)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Bottom panel</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Close the bottom panel</source>
        <translation>关闭底部面板</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>匹配的命令</translation>
    </message>
    <message>
        <source>There were more errors than are listed here.</source>
        <translation>还有更多错误未在此列出。</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>未读完即已停止</translation>
    </message>
    <message>
        <source>The rest may hold a failure. Reload the log to read all of it.</source>
        <translation>其余部分可能含有故障。重新加载日志即可读取全部内容。</translation>
    </message>
    <message>
        <source>That is so far: the log is still being written.</source>
        <translation>这只是目前的情况：日志仍在写入。</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>No line says why.</source>
        <translation>没有任何一行说明原因。</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>You met this on %1:</source>
        <translation>你在%1遇到过此故障：</translation>
    </message>
    <message>
        <source>%1 first of %2</source>
        <translation>%2 个中最先是 %1</translation>
    </message>
    <message>
        <source>Failure %1 of %2</source>
        <translation>故障 %1 / %2</translation>
    </message>
    <message>
        <source>Chosen by you</source>
        <translation>由你指定</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>This may not be the cause: check the lines around it.</source>
        <translation>这未必是原因：请查看它前后的行。</translation>
    </message>
    <message>
        <source>Part of the log is still unread, so this may change.</source>
        <translation>日志还有一部分未读取，结论可能会改变。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>From the replies</source>
        <translation>来自回复</translation>
    </message>
    <message>
        <source>Confirmed fix</source>
        <translation>已确认的修复方法</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>可以尝试</translation>
    </message>
    <message>
        <source>remembered on %1</source>
        <translation>记录于%1</translation>
    </message>
    <message>
        <source>from your library</source>
        <translation>来自你的问题库</translation>
    </message>
    <message>
        <source>from the catalogue</source>
        <translation>来自内置目录</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 more are not listed.</source>
        <translation>另有 %1 项未列出。</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 项</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>near the end</source>
        <translation>接近末尾</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>转到第 %1 行</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧面板</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1。%2：%3</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Open in Editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Say where this file is on this machine</source>
        <translation>指出此文件在本机上的位置</translation>
    </message>
    <message>
        <source>This file was not found on this machine. Locate it once, and the rest of its project is found too.</source>
        <translation>在本机上找不到此文件。只需定位一次，同一项目的其他文件也能找到。</translation>
    </message>
    <message>
        <source>Cannot read this file: %1.</source>
        <translation>无法读取此文件：%1。</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message>
        <source>This file has no line %1, so it is not the version that ran.</source>
        <translation>此文件没有第 %1 行，因此不是当时运行的版本。</translation>
    </message>
    <message>
        <source>This file is too large to show here. Open it in your editor.</source>
        <translation>此文件过大，无法在这里显示。请在编辑器中打开。</translation>
    </message>
    <message>
        <source>This may not be the version that ran. The log quotes: %1</source>
        <translation>这可能不是当时运行的版本。日志中引用的是：%1</translation>
    </message>
    <message>
        <source>%1, %2 shown</source>
        <translation>%1，显示 %2 行</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 issue</source>
        <translation>%1 问题单</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Timeline of errors and warnings</source>
        <translation>错误和警告的时间线</translation>
    </message>
    <message>
        <source>Error lines: %1. Warning lines: %2.</source>
        <translation>错误行：%1。警告行：%2。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>See what broke, where in your code, and whether someone has met it before.</source>
        <translation>看清哪里出了错、对应你的哪行代码，以及是否有人遇到过。</translation>
    </message>
    <message>
        <source>Drop a log here</source>
        <translation>将日志拖放到这里</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Token or key</source>
        <translation>令牌或密钥</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>电子邮件地址</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>IP 地址</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Your pattern</source>
        <translation>你的模式</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>占位符</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>These &amp;values are replaced. Untick one to leave it in the report.</source>
        <translation>以下值将被替换。取消勾选即可将其保留在报告中(&amp;V)。</translation>
    </message>
    <message>
        <source>&amp;Also replace what these regular expressions match, one to a line. They apply to every report.</source>
        <translation>同时替换这些正则表达式匹配的内容，每行一个。它们适用于所有报告(&amp;A)。</translation>
    </message>
    <message>
        <source>And %L1 more, all replaced</source>
        <translation>另有 %L1 个，均已替换</translation>
    </message>
    <message>
        <source>The preview ends here; the report goes on.</source>
        <translation>预览到此为止，报告还有后续内容。</translation>
    </message>
    <message>
        <source>%1-report.%2</source>
        <translation>%1-报告.%2</translation>
    </message>
    <message>
        <source>&amp;Whole log, not excerpts</source>
        <translation>完整日志，而非节选(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Redact secrets and personal details</source>
        <translation>对机密和个人信息脱敏(&amp;R)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>脱敏</translation>
    </message>
    <message>
        <source>HTML page</source>
        <translation>HTML 网页</translation>
    </message>
    <message>
        <source>Markdown for an issue</source>
        <translation>用于问题单的 Markdown</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>正在准备报告…</translation>
    </message>
    <message>
        <source>The folded lines are in the file too</source>
        <translation>折叠的行也包含在文件中</translation>
    </message>
    <message>
        <source>Too long to paste into an issue</source>
        <translation>内容过长，无法粘贴到问题单中</translation>
    </message>
    <message>
        <source>Redaction can miss a secret: read before you share</source>
        <translation>脱敏可能有遗漏：分享前请先通读</translation>
    </message>
    <message>
        <source>Not redacted: it may hold secrets</source>
        <translation>未脱敏：可能含有机密</translation>
    </message>
    <message>
        <source>Redacted (%L1)</source>
        <translation>脱敏（%L1）</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>%1 See tracefold --help.</source>
        <translation>%1请参阅 tracefold --help。</translation>
    </message>
    <message>
        <source>--theme is light or dark, not &apos;%1&apos;.</source>
        <translation>--theme 只能是 light 或 dark，不能是“%1”。</translation>
    </message>
    <message>
        <source>A path is empty.</source>
        <translation>有一个路径为空。</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>标准输入只能读取一次。</translation>
    </message>
    <message>
        <source>--import takes one path or URL.</source>
        <translation>--import 只接受一个路径或 URL。</translation>
    </message>
    <message>
        <source>--%1 needs the path of a log, or - for standard input.</source>
        <translation>--%1 需要日志的路径，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 和 --%2 不能同时使用。</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>Cannot count %1: %2</source>
        <translation>无法统计 %1：%2</translation>
    </message>
    <message>
        <source>The answer may be incomplete: %1</source>
        <translation>结果可能不完整：%1</translation>
    </message>
    <message>
        <source>there is no display</source>
        <translation>没有显示器</translation>
    </message>
    <message>
        <source>display %1 cannot be used</source>
        <translation>无法使用显示器 %1</translation>
    </message>
    <message>
        <source>Cannot open a window: %1. --summary and --json need none.</source>
        <translation>无法打开窗口：%1。--summary 和 --json 不需要显示器。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>&amp;Remember This Failure…</source>
        <translation>记住此故障(&amp;R)…</translation>
    </message>
    <message>
        <source>Search the &amp;Web…</source>
        <translation>搜索网页(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Browse Issues…</source>
        <translation>浏览问题(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Import Issues…</source>
        <translation>导入问题(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Open the Folder of Your Entries</source>
        <translation>打开自定义条目的文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>Choose a &amp;Team Folder…</source>
        <translation>选择团队文件夹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Stop Using the Team Folder</source>
        <translation>停止使用团队文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load Entries</source>
        <translation>重新加载条目(&amp;L)</translation>
    </message>
    <message>
        <source>No failure has been found in this log.</source>
        <translation>此日志中未发现故障。</translation>
    </message>
    <message>
        <source>Cannot start a browser for %1</source>
        <translation>无法启动浏览器打开 %1</translation>
    </message>
    <message>
        <source>Cannot open the folder %1</source>
        <translation>无法打开文件夹 %1</translation>
    </message>
    <message>
        <source>Choose the Team&apos;s Known Issues</source>
        <translation>选择团队的已知问题</translation>
    </message>
    <message>
        <source>No team folder is in use.</source>
        <translation>当前未使用团队文件夹。</translation>
    </message>
    <message>
        <source>Known issues are now also read from %1.</source>
        <translation>现在也会从 %1 读取已知问题。</translation>
    </message>
    <message>
        <source>&amp;Undo Note Change</source>
        <translation>撤销批注更改(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo Note Change</source>
        <translation>重做批注更改(&amp;R)</translation>
    </message>
    <message>
        <source>Toggle &amp;Mark</source>
        <translation>切换标记(&amp;M)</translation>
    </message>
    <message>
        <source>Write a &amp;Note…</source>
        <translation>写批注(&amp;N)…</translation>
    </message>
    <message>
        <source>Write a Note on the &amp;Failure…</source>
        <translation>为故障写批注(&amp;F)…</translation>
    </message>
    <message>
        <source>Next Mark or Note</source>
        <translation>下一个标记或批注</translation>
    </message>
    <message>
        <source>Previous Mark or Note</source>
        <translation>上一个标记或批注</translation>
    </message>
    <message>
        <source>Open a Log with &amp;Notes…</source>
        <translation>打开有批注的日志(&amp;N)…</translation>
    </message>
    <message>
        <source>Edit the &amp;Note…</source>
        <translation>编辑批注(&amp;N)…</translation>
    </message>
    <message>
        <source>Remove the &amp;Mark</source>
        <translation>移除标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete the Note</source>
        <translation>删除批注(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>The diagnosis may change until all of the log has been read.</source>
        <translation>在读完整个日志之前，诊断结果可能会改变。</translation>
    </message>
    <message>
        <source>This log has no failure to write a note on.</source>
        <translation>此日志中没有可供批注的故障。</translation>
    </message>
    <message>
        <source>Your notes are not saved yet; Tracefold keeps trying. %1</source>
        <translation>你的批注尚未保存，Tracefold 会继续尝试。%1</translation>
    </message>
    <message>
        <source>Your notes are saved now.</source>
        <translation>你的批注现已保存。</translation>
    </message>
    <message>
        <source>Notes Not Saved</source>
        <translation>批注未保存</translation>
    </message>
    <message>
        <source>Some notes cannot be saved, and will be lost if you close the window.

%1</source>
        <translation>部分批注无法保存，关闭窗口后将会丢失。

%1</translation>
    </message>
    <message>
        <source>C&amp;opy the Notes</source>
        <translation>复制批注(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Your own redaction patterns are not applied. %1</source>
        <translation>未应用你自己的脱敏模式。%1</translation>
    </message>
    <message>
        <source>Saved the report as %1</source>
        <translation>报告已保存为 %1</translation>
    </message>
    <message>
        <source>Copied the report as Markdown.</source>
        <translation>已将报告复制为 Markdown。</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>未复制任何内容。%1</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Next &amp;Error</source>
        <translation>下一个错误(&amp;E)</translation>
    </message>
    <message>
        <source>Previous Error</source>
        <translation>上一个错误</translation>
    </message>
    <message>
        <source>Next &amp;Warning</source>
        <translation>下一个警告(&amp;W)</translation>
    </message>
    <message>
        <source>Previous Warning</source>
        <translation>上一个警告</translation>
    </message>
    <message>
        <source>Next F&amp;ailure</source>
        <translation>下一个故障(&amp;A)</translation>
    </message>
    <message>
        <source>Previous Failure</source>
        <translation>上一个故障</translation>
    </message>
    <message>
        <source>Next F&amp;rame</source>
        <translation>下一个栈帧(&amp;R)</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一个栈帧</translation>
    </message>
    <message>
        <source>This line names no source file</source>
        <translation>此行没有提到源文件</translation>
    </message>
    <message>
        <source>&amp;Line or Time…</source>
        <translation>行或时间(&amp;L)…</translation>
    </message>
    <message>
        <source>Open &amp;Source</source>
        <translation>打开源文件(&amp;S)</translation>
    </message>
    <message>
        <source>Line &amp;Down</source>
        <translation>下一行(&amp;D)</translation>
    </message>
    <message>
        <source>Line &amp;Up</source>
        <translation>上一行(&amp;U)</translation>
    </message>
    <message>
        <source>S&amp;tart of Log</source>
        <translation>日志开头(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;nd of Log</source>
        <translation>日志末尾(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Toggle Match &amp;Case</source>
        <translation>切换区分大小写(&amp;C)</translation>
    </message>
    <message>
        <source>Toggle &amp;Regular Expression</source>
        <translation>切换正则表达式(&amp;R)</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>List All &amp;Matches</source>
        <translation>列出所有匹配项(&amp;M)</translation>
    </message>
    <message>
        <source>Hide Lines &amp;Like This One</source>
        <translation>隐藏与此行相似的行(&amp;L)</translation>
    </message>
    <message>
        <source>Only &amp;Errors</source>
        <translation>只显示错误(&amp;E)</translation>
    </message>
    <message>
        <source>Only &amp;Warnings</source>
        <translation>只显示警告(&amp;W)</translation>
    </message>
    <message>
        <source>S&amp;treams…</source>
        <translation>输出流(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Saved Filters…</source>
        <translation>已保存的过滤条件(&amp;S)…</translation>
    </message>
    <message>
        <source>Clear F&amp;ilters</source>
        <translation>清除过滤条件(&amp;I)</translation>
    </message>
    <message>
        <source>Copy in &amp;Full</source>
        <translation>完整复制(&amp;F)</translation>
    </message>
    <message>
        <source>Copy as Mar&amp;kdown Block</source>
        <translation>复制为 Markdown 代码块(&amp;K)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wrap Lines</source>
        <translation>自动换行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>跟踪(&amp;F)</translation>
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
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;Z)</translation>
    </message>
    <message>
        <source>Fol&amp;d or Unfold</source>
        <translation>折叠或展开(&amp;D)</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>全部折叠(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>全部展开(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Restore Folds</source>
        <translation>恢复默认折叠(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Highlight Word or Selection</source>
        <translation>高亮词语或所选内容(&amp;H)</translation>
    </message>
    <message>
        <source>Hi&amp;ghlights…</source>
        <translation>高亮(&amp;G)…</translation>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>问题库(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Search the web</source>
        <translation>搜索网页</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Side Panel</source>
        <translation>侧面板</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Bottom Panel</source>
        <translation>底部面板</translation>
    </message>
    <message>
        <source>Focus Next Panel</source>
        <translation>切换到下一个面板</translation>
    </message>
    <message>
        <source>&amp;Diagnosis</source>
        <translation>诊断(&amp;D)</translation>
    </message>
    <message>
        <source>Make This Line the Cause</source>
        <translation>将此行指定为原因</translation>
    </message>
    <message>
        <source>Undo the Choice of Cause</source>
        <translation>撤销对原因的指定</translation>
    </message>
    <message>
        <source>The editor&apos;s command must start with a program.</source>
        <translation>编辑器命令必须以程序名开头。</translation>
    </message>
    <message>
        <source>Cannot open %1 in the editor: its path is not absolute.</source>
        <translation>无法在编辑器中打开 %1：其路径不是绝对路径。</translation>
    </message>
    <message>
        <source>In the editor&apos;s command, %f must not stand inside a quoted command.</source>
        <translation>在编辑器命令中，%f 不能位于带引号的命令内。</translation>
    </message>
    <message>
        <source>Cannot start the editor %1. Check its command in Edit &gt; Preferences.</source>
        <translation>无法启动编辑器 %1。请在“编辑 &gt; 首选项”中检查其命令。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Paste as New Log</source>
        <translation>粘贴为新日志(&amp;P)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>拖入的文本</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>A training run</source>
        <translation>一次训练</translation>
    </message>
    <message>
        <source>Repeated and library frames fold away</source>
        <translation>重复的栈帧和库栈帧会被折叠</translation>
    </message>
    <message>
        <source>A job on four ranks</source>
        <translation>四个 rank 的作业</translation>
    </message>
    <message>
        <source>One rank fails and the others time out</source>
        <translation>一个 rank 失败，其余的超时</translation>
    </message>
    <message>
        <source>A failed build</source>
        <translation>失败的构建</translation>
    </message>
    <message>
        <source>The compiler&apos;s error, not make&apos;s echoes</source>
        <translation>指出编译器的错误，而不是 make 的连带报错</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>编码(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;top Reading</source>
        <translation>停止读取(&amp;T)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>Close All Tabs</source>
        <translation>关闭所有标签页</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a Job&apos;s Folder</source>
        <translation>打开作业的文件夹</translation>
    </message>
    <message>
        <source>Open Logs</source>
        <translation>打开日志</translation>
    </message>
    <message>
        <source>Cannot open %1: it is not a local file. Save it first, then open it.</source>
        <translation>无法打开 %1：它不是本地文件。请先保存再打开。</translation>
    </message>
    <message>
        <source>There is no text or file to open. Copy a log first.</source>
        <translation>没有可打开的文本或文件。请先复制一段日志。</translation>
    </message>
    <message>
        <source>&amp;Detect</source>
        <translation>自动检测(&amp;D)</translation>
    </message>
    <message>
        <source>This Is My Code</source>
        <translation>这是我的代码</translation>
    </message>
    <message>
        <source>Fold This Package</source>
        <translation>折叠此软件包</translation>
    </message>
    <message>
        <source>Forget My Frame Rules…</source>
        <translation>清除我的栈帧规则…</translation>
    </message>
    <message>
        <source>This Is My Code: %1</source>
        <translation>这是我的代码：%1</translation>
    </message>
    <message>
        <source>Fold This Package: %1</source>
        <translation>折叠此软件包：%1</translation>
    </message>
    <message>
        <source>Put the cursor on a frame of a trace first.</source>
        <translation>请先将光标放在堆栈的某个栈帧上。</translation>
    </message>
    <message>
        <source>Forget My Frame Rules</source>
        <translation>清除我的栈帧规则</translation>
    </message>
    <message>
        <source>Forget all that you have said about which code is yours?</source>
        <translation>清除你对哪些代码属于自己所做的全部设定？</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>已打开的日志</translation>
    </message>
    <message>
        <source>&amp;Reopen the last tabs when started without a log</source>
        <translation>启动时若未指定日志，则重新打开上次的标签页(&amp;R)</translation>
    </message>
    <message>
        <source>Open logs in the &amp;window that is already running</source>
        <translation>在已运行的窗口中打开日志(&amp;W)</translation>
    </message>
    <message>
        <source>%f is the file and %l the line. No shell is used.</source>
        <translation>%f 表示文件，%l 表示行号。不经过 shell。</translation>
    </message>
    <message>
        <source>A click on file:line &amp;goes straight to the editor</source>
        <translation>单击“文件:行号”时直接打开编辑器(&amp;G)</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>跟随桌面</translation>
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
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>语言：</translation>
    </message>
    <message>
        <source>Starting:</source>
        <translation>启动：</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translation>编辑器(&amp;E)：</translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation>命令(&amp;M)：</translation>
    </message>
    <message>
        <source>Source folders:</source>
        <translation>源代码文件夹：</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>From the next start</source>
        <translation>下次启动时生效</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>My own command</source>
        <translation>自定义命令</translation>
    </message>
    <message>
        <source>Source folders</source>
        <translation>源代码文件夹</translation>
    </message>
    <message>
        <source>any path</source>
        <translation>任意路径</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>移除(&amp;F)</translation>
    </message>
    <message>
        <source>A double-click on a log now opens Tracefold.</source>
        <translation>现在双击日志即可用 Tracefold 打开。</translation>
    </message>
    <message>
        <source>Cannot become the default: xdg-mime, from xdg-utils, is missing or has failed.</source>
        <translation>无法设为默认程序：xdg-utils 中的 xdg-mime 缺失或运行失败。</translation>
    </message>
    <message>
        <source>About Tracefold</source>
        <translation>关于 Tracefold</translation>
    </message>
    <message>
        <source>Shows what broke in a log, where in your code, and whether someone has met it before.

Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt %1, KSyntaxHighlighting and QCustomPlot.</source>
        <translation>指出日志中哪里出了错、对应你的哪行代码，以及是否有人遇到过。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更新版本发布，不附带任何担保。使用 Qt %1、KSyntaxHighlighting 和 QCustomPlot 构建。</translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Dismiss Messages</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Make Tracefold the &amp;Default for Logs</source>
        <translation>将 Tracefold 设为日志的默认程序(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;About Tracefold</source>
        <translation>关于 Tracefold(&amp;A)</translation>
    </message>
    <message>
        <source>%1. It is left as it is, and changes will not be saved.</source>
        <translation>%1。该文件保持原样，更改将不会保存。</translation>
    </message>
    <message>
        <source>&amp;Set</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;move Keys</source>
        <translation>移除按键(&amp;M)</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>New &amp;key:</source>
        <translation>新按键(&amp;K)：</translation>
    </message>
    <message>
        <source>%1 is the key of “%2”, which would lose it.</source>
        <translation>%1 是“%2”的快捷键，该命令将失去它。</translation>
    </message>
    <message>
        <source>%1 is needed for moving about.</source>
        <translation>%1 需用于移动光标。</translation>
    </message>
    <message>
        <source>%1 opens a menu.</source>
        <translation>%1 用于打开菜单。</translation>
    </message>
    <message>
        <source>Open Your Code</source>
        <translation>打开你的代码</translation>
    </message>
    <message>
        <source>The log names no source file for this.</source>
        <translation>日志中没有提到对应的源文件。</translation>
    </message>
    <message>
        <source>Choose your editor first.</source>
        <translation>请先选择编辑器。</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>%1 在哪里？</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Stopped from outside</source>
        <translation>被外部终止</translation>
    </message>
    <message>
        <source>Test failure</source>
        <translation>测试失败</translation>
    </message>
    <message>
        <source>Compiler crash</source>
        <translation>编译器崩溃</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Syntax error</source>
        <translation>语法错误</translation>
    </message>
    <message>
        <source>Link error</source>
        <translation>链接错误</translation>
    </message>
    <message>
        <source>Configuration error</source>
        <translation>配置错误</translation>
    </message>
    <message>
        <source>Build error</source>
        <translation>构建错误</translation>
    </message>
    <message>
        <source>Dependency error</source>
        <translation>依赖错误</translation>
    </message>
    <message>
        <source>Lint error</source>
        <translation>代码检查错误</translation>
    </message>
    <message>
        <source>Missing tool</source>
        <translation>缺少工具</translation>
    </message>
    <message>
        <source>Package error</source>
        <translation>软件包错误</translation>
    </message>
    <message>
        <source>Container error</source>
        <translation>容器错误</translation>
    </message>
    <message>
        <source>Git error</source>
        <translation>Git 错误</translation>
    </message>
    <message>
        <source>Task failure</source>
        <translation>任务失败</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Stopped by the scheduler</source>
        <translation>被调度器终止</translation>
    </message>
    <message>
        <source>System limit</source>
        <translation>系统限制</translation>
    </message>
    <message>
        <source>Device assertion</source>
        <translation>设备端断言</translation>
    </message>
    <message>
        <source>Failed assertion</source>
        <translation>断言失败</translation>
    </message>
    <message>
        <source>Memory corruption</source>
        <translation>内存损坏</translation>
    </message>
    <message>
        <source>Failed check</source>
        <translation>检查失败</translation>
    </message>
    <message>
        <source>Missing library</source>
        <translation>缺少库</translation>
    </message>
    <message>
        <source>Device error</source>
        <translation>设备错误</translation>
    </message>
    <message>
        <source>NCCL error</source>
        <translation>NCCL 错误</translation>
    </message>
    <message>
        <source>Ascend error</source>
        <translation>昇腾错误</translation>
    </message>
    <message>
        <source>Worker died</source>
        <translation>工作进程终止</translation>
    </message>
    <message>
        <source>Loss is not a number</source>
        <translation>损失值为 NaN</translation>
    </message>
    <message>
        <source>Port in use</source>
        <translation>端口被占用</translation>
    </message>
    <message>
        <source>Start-up failure</source>
        <translation>启动失败</translation>
    </message>
    <message>
        <source>Command not found</source>
        <translation>找不到命令</translation>
    </message>
    <message>
        <source>Fatal error</source>
        <translation>致命错误</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Panic</source>
        <translation>Panic</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>ranks %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>rank %1 of %2</source>
        <translation>%2 的 rank %1</translation>
    </message>
    <message>
        <source>ranks %1 of %2</source>
        <translation>%2 的 rank %1</translation>
    </message>
    <message>
        <source>--join needs the paths of a job&apos;s logs.</source>
        <translation>--join 需要一个作业的各日志路径。</translation>
    </message>
    <message>
        <source>--baseline goes with --json, --summary, --brief, --export or the window.</source>
        <translation>--baseline 须与 --json、--summary、--brief、--export 或窗口一起使用。</translation>
    </message>
    <message>
        <source>--baseline needs a log to compare with the good run.</source>
        <translation>--baseline 需要一个与正常运行对比的日志。</translation>
    </message>
    <message>
        <source>--%1 reads one log, but %2 were given. Add --join to read them as one job.</source>
        <translation>--%1 只读取一个日志，但给出了 %2 个。加上 --join 可将它们作为一个作业读取。</translation>
    </message>
    <message>
        <source>A rule was skipped on some lines, because its pattern takes too long there: %1</source>
        <translation>某条规则在部分行上被跳过，因为其模式在这些行上耗时过长：%1</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not a plain file</source>
        <translation>无法读取 %1：这不是普通文件</translation>
    </message>
    <message>
        <source>The page&apos;s elements take more than %1 MiB.</source>
        <translation>网页的元素占用超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The page takes more than %1 seconds to read.</source>
        <translation>读取该网页耗时超过 %1 秒。</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>第 %1–%2 行</translation>
    </message>
    <message>
        <source>Cannot compare with %1: it cannot be read past line %2</source>
        <translation>无法与 %1 对比：第 %2 行之后无法读取</translation>
    </message>
    <message>
        <source>The reading of %1 was stopped</source>
        <translation>已停止读取 %1</translation>
    </message>
    <message>
        <source>Cannot compare with %1: there is no text in it</source>
        <translation>无法与 %1 对比：其中没有文本</translation>
    </message>
    <message>
        <source>A rule chooses among files, but this log is one file</source>
        <translation>有一条规则按文件筛选，但此日志只有一个文件</translation>
    </message>
    <message>
        <source>No line is new until this log is compared with a good run</source>
        <translation>与正常运行对比之后，才会有新出现的行</translation>
    </message>
    <message>
        <source>The lines after line %1 could not be read and compared.</source>
        <translation>第 %1 行之后的内容无法读取和对比。</translation>
    </message>
    <message>
        <source>Only the %1 longest stretches of missing lines are listed.</source>
        <translation>缺失的行只列出最长的 %1 段。</translation>
    </message>
    <message>
        <source>Versions and settings were looked for only in the first %L1 different lines, up to %L2 names.</source>
        <translation>只在前 %L1 种不同的行中查找了版本和设置，最多 %L2 个名称。</translation>
    </message>
    <message>
        <source>Only the first %1 differences are listed.</source>
        <translation>只列出前 %1 处差异。</translation>
    </message>
    <message>
        <source>The good run seems to have failed too, at its line %1.</source>
        <translation>正常运行似乎也失败了，位于它的第 %1 行。</translation>
    </message>
    <message>
        <source>Only the first %L1 different lines of the good run are remembered, so some lines count as new that are not.</source>
        <translation>只记住了正常运行的前 %L1 种不同的行，因此有些行会被误判为新出现的。</translation>
    </message>
    <message>
        <source>In the good run: %1</source>
        <translation>正常运行中：%1</translation>
    </message>
    <message>
        <source>It is among the lines that you marked as the good run</source>
        <translation>它位于你标记为正常运行的那些行中</translation>
    </message>
    <message>
        <source>The good run printed it too</source>
        <translation>正常运行也输出了它</translation>
    </message>
    <message>
        <source>The good run printed it too, which counts against it</source>
        <translation>正常运行也输出了它，因此它不太可能是原因</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has reached the limit of %2 comments; the earliest and the latest are kept.</source>
        <translation>“%1”已达到 %2 条评论的上限，保留最早和最新的评论。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has reached the limit of %2 failures; any later ones are not matched.</source>
        <translation>“%1”已达到 %2 个故障的上限，之后的故障不参与匹配。</translation>
    </message>
    <message>
        <source>%1 was already %2 at line %3.</source>
        <translation>%1 在第 %3 行时已经是 %2。</translation>
    </message>
    <message>
        <source>It did not recover before the failure.</source>
        <translation>直到故障发生它都没有恢复。</translation>
    </message>
    <message>
        <source>The same happened in 1 other stream.</source>
        <translation>另有 1 个输出流出现同样的情况。</translation>
    </message>
    <message>
        <source>The same happened in %1 other streams.</source>
        <translation>另有 %1 个输出流出现同样的情况。</translation>
    </message>
    <message>
        <source>%1 became %2 at step %3.</source>
        <translation>%1 在第 %3 步变为 %2。</translation>
    </message>
    <message>
        <source>%1 became %2 at line %3.</source>
        <translation>%1 在第 %3 行变为 %2。</translation>
    </message>
    <message>
        <source>%1 spiked from about %2 to %3 at step %4.</source>
        <translation>%1 在第 %4 步从约 %2 突增到 %3。</translation>
    </message>
    <message>
        <source>%1 spiked from about %2 to %3 at line %4.</source>
        <translation>%1 在第 %4 行从约 %2 突增到 %3。</translation>
    </message>
    <message>
        <source>%1 grew steadily from %2 to %3, which may be a leak.</source>
        <translation>%1 从 %2 持续增长到 %3，可能存在泄漏。</translation>
    </message>
    <message>
        <source>spike</source>
        <translation>突增</translation>
    </message>
    <message>
        <source>growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>The pattern for the metric “%1” took too long and was given up.</source>
        <translation>指标“%1”的模式耗时过长，已放弃。</translation>
    </message>
    <message>
        <source>The log has more than %L1 names with numbers, or more than %L2 series of them. Later ones were not looked at for metrics.</source>
        <translation>日志中带数值的名称超过 %L1 个，或其序列超过 %L2 条。之后的未作为指标检查。</translation>
    </message>
    <message>
        <source>The metric needs a name.</source>
        <translation>指标需要一个名称。</translation>
    </message>
    <message>
        <source>The pattern is empty.</source>
        <translation>模式为空。</translation>
    </message>
    <message>
        <source>The pattern is not valid: %1.</source>
        <translation>模式无效：%1。</translation>
    </message>
    <message>
        <source>There can be %1 patterns at most.</source>
        <translation>最多只能有 %1 个模式。</translation>
    </message>
    <message>
        <source>The metric “%1” in metrics.json is not used. %2</source>
        <translation>未使用 metrics.json 中的指标“%1”。%2</translation>
    </message>
    <message>
        <source>Lines left to read: %L1 of %L2. The good run is %3.</source>
        <translation>尚需阅读的行：%L2 行中的 %L1 行。正常运行为 %3。</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Compared with a good run</source>
        <translation>与正常运行对比</translation>
    </message>
    <message>
        <source>The runs part at line %1: %2</source>
        <translation>两次运行在第 %1 行开始不同：%2</translation>
    </message>
    <message>
        <source>%1 is %2, and was %3</source>
        <translation>%1 为 %2，原为 %3</translation>
    </message>
    <message>
        <source>Only in the good run: %1</source>
        <translation>仅见于正常运行：%1</translation>
    </message>
    <message>
        <source>The redaction pattern %1 takes too long on this log. Simplify it.</source>
        <translation>脱敏模式 %1 在此日志上耗时过长，请简化它。</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>its line %1</source>
        <translation>其第 %1 行</translation>
    </message>
    <message>
        <source>Where the runs part</source>
        <translation>两次运行开始不同之处</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>The good run</source>
        <translation>正常运行</translation>
    </message>
    <message>
        <source>Only in the good run</source>
        <translation>仅见于正常运行</translation>
    </message>
    <message>
        <source>Versions and settings that differ</source>
        <translation>不同的版本和设置</translation>
    </message>
    <message>
        <source>in the good run:</source>
        <translation>正常运行中：</translation>
    </message>
    <message>
        <source>Lowest %1, highest %2</source>
        <translation>最低 %1，最高 %2</translation>
    </message>
    <message>
        <source>Points: %L1</source>
        <translation>数据点：%L1</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>The good run is dashed</source>
        <translation>虚线为正常运行</translation>
    </message>
    <message>
        <source>%1 streams</source>
        <translation>%1 个输出流</translation>
    </message>
    <message>
        <source>lines from %1</source>
        <translation>自第 %1 行起</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>new lines</source>
        <translation>新出现的行</translation>
    </message>
    <message>
        <source>The last line is before the first</source>
        <translation>结束行在起始行之前</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
    <message>
        <source>hides new lines</source>
        <translation>隐藏了新出现的行</translation>
    </message>
    <message>
        <source>repeats a new line</source>
        <translation>与某个新出现的行重复</translation>
    </message>
    <message>
        <source>also in the good run</source>
        <translation>正常运行中也有</translation>
    </message>
    <message>
        <source>Line %1 (%2)</source>
        <translation>第 %1 行（%2）</translation>
    </message>
    <message>
        <source>Narrow the list</source>
        <translation>筛选列表</translation>
    </message>
    <message>
        <source>Part of a name</source>
        <translation>名称的一部分</translation>
    </message>
    <message>
        <source>Part of a name, or ranks such as 0-3, 7</source>
        <translation>名称的一部分，或 0-3, 7 这样的 rank</translation>
    </message>
    <message>
        <source>Check &amp;Listed</source>
        <translation>勾选所列项(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Uncheck Listed</source>
        <translation>取消勾选所列项(&amp;U)</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>已勾选 %1 / %2</translation>
    </message>
    <message>
        <source>or a file and its own line: worker_3.log:42</source>
        <translation>或文件及其自身的行号：worker_3.log:42</translation>
    </message>
    <message>
        <source>No line has passed the filter so far</source>
        <translation>目前还没有符合过滤条件的行</translation>
    </message>
    <message>
        <source>No errors so far</source>
        <translation>目前没有错误</translation>
    </message>
    <message>
        <source>No errors in the filtered lines</source>
        <translation>过滤后的行中没有错误</translation>
    </message>
    <message>
        <source>No warnings so far</source>
        <translation>目前没有警告</translation>
    </message>
    <message>
        <source>No warnings in the filtered lines</source>
        <translation>过滤后的行中没有警告</translation>
    </message>
    <message>
        <source>No failures so far</source>
        <translation>目前没有故障</translation>
    </message>
    <message>
        <source>No failures in the filtered lines</source>
        <translation>过滤后的行中没有故障</translation>
    </message>
    <message>
        <source>No new lines so far</source>
        <translation>目前没有新出现的行</translation>
    </message>
    <message>
        <source>No new lines among the filtered lines</source>
        <translation>过滤后的行中没有新出现的行</translation>
    </message>
    <message>
        <source>No new lines</source>
        <translation>没有新出现的行</translation>
    </message>
    <message>
        <source>No more frames so far</source>
        <translation>目前没有更多栈帧</translation>
    </message>
    <message>
        <source>No more frames in the filtered lines</source>
        <translation>过滤后的行中没有更多栈帧</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>with the numbers</source>
        <translation>行号位于</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>that are new</source>
        <translation>是新出现的</translation>
    </message>
    <message>
        <source>New lines are those that the good run did not print.</source>
        <translation>新出现的行是指正常运行没有输出过的行。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>&amp;First line:</source>
        <translation>起始行(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Last line:</source>
        <translation>结束行(&amp;L)：</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show only the lines that the good run did not print</source>
        <translation>只显示正常运行没有输出过的行</translation>
    </message>
    <message>
        <source>Choose among the job&apos;s files</source>
        <translation>在作业的文件中选择</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 行新内容</translation>
    </message>
    <message>
        <source>Should a double-click on a log open Tracefold?</source>
        <translation>是否在双击日志时用 Tracefold 打开？</translation>
    </message>
    <message>
        <source>Make It the Default</source>
        <translation>设为默认</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Next New L&amp;ine</source>
        <translation>下一个新出现的行(&amp;I)</translation>
    </message>
    <message>
        <source>Previous New Line</source>
        <translation>上一个新出现的行</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Only This Line&apos;s File</source>
        <translation>只显示此行所在的文件</translation>
    </message>
    <message>
        <source>Hide This Line&apos;s File</source>
        <translation>隐藏此行所在的文件</translation>
    </message>
    <message>
        <source>Only New Lines</source>
        <translation>只显示新出现的行</translation>
    </message>
    <message>
        <source>Copy File and Line Number</source>
        <translation>复制文件名和行号</translation>
    </message>
    <message>
        <source>The desktop does not know Tracefold yet. Run install in the folder that you unpacked, or scripts/install in a checkout.</source>
        <translation>桌面环境还不认识 Tracefold。请在解压出的文件夹中运行 install，或在源码目录中运行 scripts/install。</translation>
    </message>
    <message>
        <source>The rest of %1 is left out, since it does not seem to hold logs.</source>
        <translation>%1 的其余内容已略过，因为其中似乎没有日志。</translation>
    </message>
    <message>
        <source>Cannot read %1: it needs a list of &quot;rules&quot;</source>
        <translation>无法读取 %1：需要 &quot;rules&quot; 列表</translation>
    </message>
    <message>
        <source>%1 could not be read to its end: %2.</source>
        <translation>未能读完 %1：%2。</translation>
    </message>
    <message>
        <source>it has shrunk</source>
        <translation>文件变小了</translation>
    </message>
    <message>
        <source>it cannot be joined with files</source>
        <translation>它不能与文件合并</translation>
    </message>
    <message>
        <source>only files and folders can be joined</source>
        <translation>只有文件和文件夹可以合并</translation>
    </message>
    <message>
        <source>The launcher restarted the job after it</source>
        <translation>在它之后启动器重启了作业</translation>
    </message>
    <message>
        <source>Every rank went on to finish</source>
        <translation>所有 rank 都继续运行直至完成</translation>
    </message>
    <message>
        <source>It is the last thing that this rank printed, and others waited in vain</source>
        <translation>它是这个 rank 最后输出的内容，而其他 rank 一直在空等</translation>
    </message>
    <message>
        <source>%1 failed first.</source>
        <translation>%1 最先失败。</translation>
    </message>
    <message>
        <source>%1 failed first, with the same error.</source>
        <translation>%1 最先失败，错误相同。</translation>
    </message>
    <message>
        <source>%1 probably failed first.</source>
        <translation>很可能是 %1 最先失败。</translation>
    </message>
    <message>
        <source>%1 probably failed first, with the same error.</source>
        <translation>很可能是 %1 最先失败，错误相同。</translation>
    </message>
    <message>
        <source>%1 failed first, says the launcher.</source>
        <translation>据启动器报告，%1 最先失败。</translation>
    </message>
    <message>
        <source>%1 went silent while others waited: it may have hung or been killed.</source>
        <translation>其他 rank 等待期间 %1 不再有输出：它可能已挂起或被终止。</translation>
    </message>
    <message>
        <source>%1 went silent while others waited: they may have hung or been killed.</source>
        <translation>其他 rank 等待期间 %1 不再有输出：它们可能已挂起或被终止。</translation>
    </message>
    <message>
        <source>%1 went silent, with no error of its own.</source>
        <translation>%1 不再有输出，自身没有报错。</translation>
    </message>
    <message>
        <source>%1 went silent, with no error of their own.</source>
        <translation>%1 不再有输出，自身都没有报错。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>%1 failed with the same error.</source>
        <translation>%1 因相同的错误失败。</translation>
    </message>
    <message>
        <source>%1 only followed: it timed out or lost a connection.</source>
        <translation>%1 只是受到牵连：它超时或连接中断。</translation>
    </message>
    <message>
        <source>%1 only followed: they timed out or lost a connection.</source>
        <translation>%1 只是受到牵连：它们超时或连接中断。</translation>
    </message>
    <message>
        <source>%1 was told to stop.</source>
        <translation>%1 被要求停止。</translation>
    </message>
    <message>
        <source>%1 were told to stop.</source>
        <translation>%1 都被要求停止。</translation>
    </message>
    <message>
        <source>%1 was probably stopped by the launcher.</source>
        <translation>%1 很可能是被启动器停止的。</translation>
    </message>
    <message>
        <source>%1 were probably stopped by the launcher.</source>
        <translation>%1 很可能都是被启动器停止的。</translation>
    </message>
    <message>
        <source>%1 shows neither a failure nor an end.</source>
        <translation>%1 既未显示故障，也未显示结束。</translation>
    </message>
    <message>
        <source>%1 show neither a failure nor an end.</source>
        <translation>%1 都既未显示故障，也未显示结束。</translation>
    </message>
    <message>
        <source>%1 finished.</source>
        <translation>%1 已完成。</translation>
    </message>
    <message>
        <source>%1 all finished.</source>
        <translation>%1 均已完成。</translation>
    </message>
    <message>
        <source>%1 failed with other errors.</source>
        <translation>%1 因其他错误失败。</translation>
    </message>
    <message>
        <source>A trace was not read in full. The limits are %L1 frames, %L2 chained errors, %L3 lines of a message, and %L4 KiB for a name or a line.</source>
        <translation>有一段堆栈未能完整读取。上限为 %L1 个栈帧、%L2 个链式错误、每条消息 %L3 行，名称或单行 %L4 KiB。</translation>
    </message>
    <message>
        <source>There are more distinct errors or steps than are listed; the earliest and the latest were kept.</source>
        <translation>不同的错误或步骤多于所列出的，保留了最早和最晚的部分。</translation>
    </message>
    <message>
        <source>One line is longer than the %1 KiB that are analysed. Search sees all of it.</source>
        <translation>有一行超过了可分析的 %1 KiB。搜索仍会覆盖全部内容。</translation>
    </message>
    <message>
        <source>%L1 lines are longer than the %2 KiB that are analysed. Search sees all of them.</source>
        <translation>有 %L1 行超过了可分析的 %2 KiB。搜索仍会覆盖全部内容。</translation>
    </message>
    <message>
        <source>Lines left to read: %L1 of %L2</source>
        <translation>尚需阅读的行：%L1 / %L2</translation>
    </message>
    <message>
        <source>Missing: %L1</source>
        <translation>缺失：%L1</translation>
    </message>
    <message>
        <source>Good run: %1</source>
        <translation>正常运行：%1</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 对比…</translation>
    </message>
    <message>
        <source>Differences from the good run</source>
        <translation>与正常运行的差异</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Good run</source>
        <translation>正常运行</translation>
    </message>
    <message>
        <source>The two runs print the same, but for times, ids and numbers</source>
        <translation>除时间、ID 和数字外，两次运行的输出相同</translation>
    </message>
    <message>
        <source>First divergence</source>
        <translation>首处分歧</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>没有更多内容</translation>
    </message>
    <message>
        <source>Versions and settings (%L1)</source>
        <translation>版本和设置（%L1）</translation>
    </message>
    <message>
        <source>Missing from this run (%L1)</source>
        <translation>本次运行缺失的内容（%L1）</translation>
    </message>
    <message>
        <source>%L1 different lines</source>
        <translation>%L1 种不同的行</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>未输出</translation>
    </message>
    <message>
        <source>Go to this line</source>
        <translation>转到此行</translation>
    </message>
    <message>
        <source>Show this line of the good run</source>
        <translation>显示正常运行中的这一行</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Previous Difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next Difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>Show in the Log</source>
        <translation>在日志中显示</translation>
    </message>
    <message>
        <source>Lines marked + are in one run only</source>
        <translation>标有 + 的行只出现在其中一次运行中</translation>
    </message>
    <message>
        <source>There is no difference further down</source>
        <translation>下方没有更多差异</translation>
    </message>
    <message>
        <source>There is no difference further up</source>
        <translation>上方没有更多差异</translation>
    </message>
    <message>
        <source>Left to read: %L1</source>
        <translation>尚需阅读：%L1</translation>
    </message>
    <message>
        <source>Not in the other run: %L1</source>
        <translation>另一次运行中没有：%L1</translation>
    </message>
    <message>
        <source>These do not look like logs, or only repeat others.</source>
        <translation>这些文件不像日志，或只是重复了其他文件。</translation>
    </message>
    <message>
        <source>merged by time</source>
        <translation>已按时间合并</translation>
    </message>
    <message>
        <source>%L1 passed over</source>
        <translation>略过 %L1 个</translation>
    </message>
    <message>
        <source>Side by &amp;Side</source>
        <translation>并排对比(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the First &amp;Divergence</source>
        <translation>转到首处分歧(&amp;D)</translation>
    </message>
    <message>
        <source>Stop &amp;Comparing</source>
        <translation>停止对比(&amp;C)</translation>
    </message>
    <message>
        <source>With a &amp;Good Run…</source>
        <translation>与正常运行对比(&amp;G)…</translation>
    </message>
    <message>
        <source>With a Good Run&apos;s &amp;Folder…</source>
        <translation>与正常运行的文件夹对比(&amp;F)…</translation>
    </message>
    <message>
        <source>With an Open &amp;Tab</source>
        <translation>与已打开的标签页对比(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mark Selection as Good</source>
        <translation>将所选内容标记为正常(&amp;M)</translation>
    </message>
    <message>
        <source>Compare Selection with the Good &amp;Lines</source>
        <translation>将所选内容与正常的行对比(&amp;L)</translation>
    </message>
    <message>
        <source>Choose a Good Run</source>
        <translation>选择一次正常的运行</translation>
    </message>
    <message>
        <source>First select the lines of the part that went well.</source>
        <translation>请先选中运行正常的那部分行。</translation>
    </message>
    <message>
        <source>The good lines are %1–%2. Now select the lines that went wrong, and choose Compare Selection with the Good Lines.</source>
        <translation>正常的行是 %1–%2。现在请选中出问题的行，再选择“将所选内容与正常的行对比”。</translation>
    </message>
    <message>
        <source>First select the lines of the part that went wrong.</source>
        <translation>请先选中出问题的那部分行。</translation>
    </message>
    <message>
        <source>Cannot compare with %1: it has not been read to its end</source>
        <translation>无法与 %1 对比：它还没有读完</translation>
    </message>
    <message>
        <source>The selection overlaps the good lines, %1–%2. Select other lines to compare with them.</source>
        <translation>所选内容与正常的行 %1–%2 重叠。请另选其他行来对比。</translation>
    </message>
    <message>
        <source>the good lines</source>
        <translation>正常的行</translation>
    </message>
    <message>
        <source>The two selections are no longer compared, because the log was read anew.</source>
        <translation>日志已重新读取，因此不再对比那两段所选内容。</translation>
    </message>
    <message>
        <source>Com&amp;pare</source>
        <translation>对比(&amp;P)</translation>
    </message>
    <message>
        <source>Open Files as One &amp;Job…</source>
        <translation>将多个文件作为一个作业打开(&amp;J)…</translation>
    </message>
    <message>
        <source>Open Files as One Job</source>
        <translation>将多个文件作为一个作业打开</translation>
    </message>
    <message>
        <source>Jo&amp;in Tabs into One Job</source>
        <translation>将标签页合并为一个作业(&amp;I)</translation>
    </message>
    <message>
        <source>A run that diverged</source>
        <translation>一次发散的训练</translation>
    </message>
    <message>
        <source>The plot shows the loss and the gradients blow up</source>
        <translation>图表显示损失和梯度爆炸</translation>
    </message>
    <message>
        <source>Are these %1 logs from one job?</source>
        <translation>这 %1 个日志属于同一个作业吗？</translation>
    </message>
    <message>
        <source>Open as One Job</source>
        <translation>作为一个作业打开</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Saving %1 was cancelled.</source>
        <translation>已取消保存 %1。</translation>
    </message>
    <message>
        <source>the other streams</source>
        <translation>其他输出流</translation>
    </message>
    <message>
        <source>%L1 streams</source>
        <translation>%L1 个输出流</translation>
    </message>
    <message>
        <source>good run</source>
        <translation>正常运行</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1（按时间）</translation>
    </message>
    <message>
        <source>%1 by line</source>
        <translation>%1（按行）</translation>
    </message>
    <message>
        <source>%1, point by point</source>
        <translation>%1（按数据点）</translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation>%1（按步数）</translation>
    </message>
    <message>
        <source>%1 by epoch</source>
        <translation>%1（按轮次）</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>输出流</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>第 %L1 行</translation>
    </message>
    <message>
        <source>Plot of a metric</source>
        <translation>指标图表</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Stream to plot</source>
        <translation>要绘制的输出流</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>All streams</source>
        <translation>所有输出流</translation>
    </message>
    <message>
        <source>No metrics were found in this log. A pattern of your own can add one.</source>
        <translation>此日志中没有找到指标。可以用自定义模式添加。</translation>
    </message>
    <message>
        <source>Looking for metrics…</source>
        <translation>正在查找指标…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Metric Patterns</source>
        <translation>指标模式</translation>
    </message>
    <message>
        <source>Your patterns</source>
        <translation>你的模式</translation>
    </message>
    <message>
        <source>Name of the metric</source>
        <translation>指标名称</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What the pattern finds</source>
        <translation>模式找到的内容</translation>
    </message>
    <message>
        <source>A regular expression whose first group is the value. A group written (?&lt;step&gt;…) gives the step. Patterns apply to every log.</source>
        <translation>一个正则表达式，其第一个分组是数值。写作 (?&lt;step&gt;…) 的分组给出步数。模式适用于所有日志。</translation>
    </message>
    <message>
        <source>&amp;Yours:</source>
        <translation>已有模式(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Pattern:</source>
        <translation>模式(&amp;P)：</translation>
    </message>
    <message>
        <source>Current line:</source>
        <translation>当前行：</translation>
    </message>
    <message>
        <source>It finds no number near the current line.</source>
        <translation>它在当前行附近没有找到数值。</translation>
    </message>
    <message>
        <source>It finds: %1</source>
        <translation>找到：%1</translation>
    </message>
    <message>
        <source>Data of the plot</source>
        <translation>图表数据</translation>
    </message>
    <message>
        <source>Logarithmic Scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the Whole Run</source>
        <translation>显示整个运行过程</translation>
    </message>
    <message>
        <source>Filter the Log to What Is Shown</source>
        <translation>将日志过滤为图中显示的范围</translation>
    </message>
    <message>
        <source>Remove the Plot&apos;s Filter</source>
        <translation>移除图表的过滤条件</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Plot menu</source>
        <translation>图表菜单</translation>
    </message>
    <message>
        <source>That part of the plot has no lines</source>
        <translation>图表的这一部分没有对应的行</translation>
    </message>
    <message>
        <source>Cannot export to %1: the picture could not be made</source>
        <translation>无法导出到 %1：未能生成图片</translation>
    </message>
    <message>
        <source>Timeline of the log</source>
        <translation>日志的时间线</translation>
    </message>
    <message>
        <source>Duration: %1</source>
        <translation>时长：%1</translation>
    </message>
    <message>
        <source>Streams: %L1</source>
        <translation>输出流：%L1</translation>
    </message>
    <message>
        <source>Longest stall: %1</source>
        <translation>最长停滞：%1</translation>
    </message>
    <message>
        <source>Lines in each %1</source>
        <translation>每 %1的行数</translation>
    </message>
    <message>
        <source>Lines by position</source>
        <translation>按位置统计的行数</translation>
    </message>
    <message>
        <source>silent for %1</source>
        <translation>无输出 %1</translation>
    </message>
    <message>
        <source>Other lines</source>
        <translation>其他行</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Then the log is silent for %1.</source>
        <translation>此后日志有 %1没有输出。</translation>
    </message>
    <message>
        <source>The last line of %1.</source>
        <translation>%1 的最后一行。</translation>
    </message>
    <message>
        <source>Lines %L1–%L2</source>
        <translation>第 %L1–%L2 行</translation>
    </message>
    <message>
        <source>%L1 errors</source>
        <translation>%L1 个错误</translation>
    </message>
    <message>
        <source>%L1 warnings</source>
        <translation>%L1 个警告</translation>
    </message>
    <message>
        <source>Silent for %1 after line %L2</source>
        <translation>第 %L2 行之后有 %1没有输出</translation>
    </message>
    <message>
        <source>%2 has been silent since line %L1</source>
        <translation>%2 自第 %L1 行起不再有输出</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Timeline Plot</source>
        <translation>时间线图表</translation>
    </message>
    <message>
        <source>Metrics Plot</source>
        <translation>指标图表</translation>
    </message>
    <message>
        <source>Plot as Table</source>
        <translation>以表格显示图表</translation>
    </message>
    <message>
        <source>Save Plot as PNG…</source>
        <translation>将图表保存为 PNG…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save Plot Data as CSV…</source>
        <translation>将图表数据保存为 CSV…</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Metric Patterns…</source>
        <translation>指标模式…</translation>
    </message>
    <message>
        <source>Save Plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Overview Strip</source>
        <translation>概览条</translation>
    </message>
    <message>
        <source>Cannot export to %1: the log could not be read again to its end</source>
        <translation>无法导出到 %1：未能重新读完日志</translation>
    </message>
    <message>
        <source>The good run was read in part, so some lines may count as new that are not. %1</source>
        <translation>正常运行的日志只读取了一部分，因此有些行可能被误算作新行。%1</translation>
    </message>
    <message>
        <source>The log was read in part</source>
        <translation>日志只读取了一部分</translation>
    </message>
    <message>
        <source>The report holds only excerpts of its log.</source>
        <translation>报告中只有日志的摘录。</translation>
    </message>
    <message>
        <source>%1 is left out: it is large and does not look like a log. To read it, open it by its name.</source>
        <translation>已略过 %1：它很大，而且不像日志。如需读取，请直接打开该文件。</translation>
    </message>
    <message>
        <source>Only the first %L1 files are read.</source>
        <translation>只读取前 %L1 个文件。</translation>
    </message>
    <message>
        <source>%1 was compressed with a window of more than %2 GiB; unpack it first.</source>
        <translation>%1 压缩时使用的窗口超过 %2 GiB；请先解压。</translation>
    </message>
    <message>
        <source>%1 has other bytes after its compressed data, and they are left out.</source>
        <translation>%1 的压缩数据之后还有其他字节，这些字节已略过。</translation>
    </message>
    <message>
        <source>%1 is left out: it is binary, or compressed in an unknown way.</source>
        <translation>已略过 %1：它是二进制文件，或使用了未知的压缩方式。</translation>
    </message>
    <message>
        <source>The file has shrunk, or the disk failed.</source>
        <translation>文件变小了，或磁盘出现故障。</translation>
    </message>
    <message>
        <source>it is a link to another folder</source>
        <translation>它是指向另一个文件夹的链接</translation>
    </message>
    <message>
        <source>The folder holds more than %L1 files, and the others are left out.</source>
        <translation>文件夹中的文件超过 %L1 个，其余的已略过。</translation>
    </message>
    <message>
        <source>The part that was not read may hold a failure.</source>
        <translation>未读取的部分可能含有失败。</translation>
    </message>
    <message>
        <source>The web page is cut short.</source>
        <translation>网页不完整。</translation>
    </message>
    <message>
        <source>%1 mixes UTF-16 with another encoding. Choose UTF-8 to read the other lines.</source>
        <translation>%1 混用了 UTF-16 和另一种编码。选择 UTF-8 可读取其余的行。</translation>
    </message>
    <message>
        <source>&quot;fields&quot; must have from 1 to %1 named groups</source>
        <translation>&quot;fields&quot; 必须有 1 到 %1 个命名分组</translation>
    </message>
    <message>
        <source>&quot;fields&quot; is not a regular expression: %1</source>
        <translation>&quot;fields&quot; 不是正则表达式：%1</translation>
    </message>
    <message>
        <source>%1 has grown. New lines are taken in as they come.</source>
        <translation>%1 有新增内容。新的行会随时读入。</translation>
    </message>
    <message>
        <source>%1 was rotated. Its earlier lines are kept, above a marker.</source>
        <translation>%1 已轮转。之前的行保留在分隔标记上方。</translation>
    </message>
    <message>
        <source>Tracefold: the file was rotated here</source>
        <translation>Tracefold：文件在此处轮转</translation>
    </message>
    <message>
        <source>%1 has changed since it was analysed</source>
        <translation>%1 在分析之后已被更改</translation>
    </message>
    <message>
        <source>Discard &amp;Changes</source>
        <translation>放弃更改(&amp;C)</translation>
    </message>
    <message>
        <source>Related issue: %1</source>
        <translation>相关问题：%1</translation>
    </message>
    <message>
        <source>&quot;rank&quot; must be &quot;general&quot;, &quot;follow-up&quot; or &quot;code&quot;</source>
        <translation>&quot;rank&quot; 必须是 &quot;general&quot;、&quot;follow-up&quot; 或 &quot;code&quot;</translation>
    </message>
    <message>
        <source>its table needs a &quot;key&quot;, and &quot;rows&quot; or the &quot;rowsOf&quot; an entry that has them</source>
        <translation>它的表需要 &quot;key&quot;，以及 &quot;rows&quot; 或指向带有这些行的条目的 &quot;rowsOf&quot;</translation>
    </message>
    <message>
        <source>an error in the lines that go on from it</source>
        <translation>其续行中的错误</translation>
    </message>
    <message>
        <source>an error printed next to it</source>
        <translation>紧邻它输出的错误</translation>
    </message>
    <message>
        <source>same error code</source>
        <translation>相同的错误码</translation>
    </message>
    <message>
        <source>same kind of error</source>
        <translation>同类错误</translation>
    </message>
    <message>
        <source>there is no ecosystem &quot;%1&quot;</source>
        <translation>没有名为“%1”的生态</translation>
    </message>
    <message>
        <source>related: a similar message</source>
        <translation>相关：消息相似</translation>
    </message>
    <message>
        <source>%1 (the page that is open)</source>
        <translation>%1（当前打开的页面）</translation>
    </message>
    <message>
        <source>Copied %1, redacted. Copy in Full hides nothing.</source>
        <translation>已复制 %1，已脱敏。“完整复制”不隐藏任何内容。</translation>
    </message>
    <message>
        <source>Your rule &quot;%1&quot; matches it</source>
        <translation>你的规则“%1”与它匹配</translation>
    </message>
    <message>
        <source>It often follows from a failure elsewhere</source>
        <translation>它通常由别处的故障引起</translation>
    </message>
    <message>
        <source>It reports a failure without giving its cause</source>
        <translation>它报告了失败，但没有给出原因</translation>
    </message>
    <message>
        <source>It is logged as an error</source>
        <translation>它被记录为错误</translation>
    </message>
    <message>
        <source>It says &quot;%1&quot;</source>
        <translation>它写着“%1”</translation>
    </message>
    <message>
        <source>The line above it reports an error</source>
        <translation>它的上一行报告了错误</translation>
    </message>
    <message>
        <source>It stands near lines that report a failure, or near the end</source>
        <translation>它靠近报告失败的行，或靠近结尾</translation>
    </message>
    <message>
        <source>Against it: %1</source>
        <translation>不利的证据：%1</translation>
    </message>
    <message>
        <source>It could also be</source>
        <translation>也可能是</translation>
    </message>
    <message>
        <source>The log ends in errors, with no verdict</source>
        <translation>日志以错误结束，但没有结论</translation>
    </message>
    <message>
        <source>Cannot import from %1: no GitLab was found there; set GITLAB_HOST to the address of its start page</source>
        <translation>无法从 %1 导入：该地址下没有找到 GitLab；请将 GITLAB_HOST 设为其首页地址</translation>
    </message>
    <message>
        <source>%1 (the token is from %2)</source>
        <translation>%1（令牌来自 %2）</translation>
    </message>
    <message>
        <source>The comments of %1 were refused (%2); the next import asks again.</source>
        <translation>读取 %1 的评论被拒绝（%2）；下次导入时会再次请求。</translation>
    </message>
    <message>
        <source>For&amp;get the Kept Token</source>
        <translation>删除已保存的令牌(&amp;G)</translation>
    </message>
    <message>
        <source>Asking the keychain</source>
        <translation>正在访问密钥环</translation>
    </message>
    <message>
        <source>The keychain holds no token for %1 any more.</source>
        <translation>密钥环中已没有 %1 的令牌。</translation>
    </message>
    <message>
        <source>the keychain; Library &gt; Import Issues can forget it</source>
        <translation>密钥环；可在“问题库 &gt; 导入问题”中删除</translation>
    </message>
    <message>
        <source>The token was not forgotten, since the keychain failed: %1</source>
        <translation>密钥环出错，令牌未能删除：%1</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行列表</translation>
    </message>
    <message>
        <source>How far it got</source>
        <translation>运行进度</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>%1 has risen since %2.</source>
        <translation>%1 自%2起持续上升。</translation>
    </message>
    <message>
        <source>%1 has been %2 since %3.</source>
        <translation>%1 自%3起一直为 %2。</translation>
    </message>
    <message>
        <source>%1 has risen since %2, and has been %3 since %4.</source>
        <translation>%1 自%2起持续上升，自%4起一直为 %3。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>被终止</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The log stopped at step %1 of %2.</source>
        <translation>日志停在第 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>The loss diverged</source>
        <translation>损失发散</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>被终止</translation>
    </message>
    <message>
        <source>Neither a failure nor an end</source>
        <translation>既未失败，也未结束</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>All have %1 %2, the finished ones %3.</source>
        <translation>它们的 %1 均为 %2，已完成的运行为 %3。</translation>
    </message>
    <message>
        <source>All have %1 %2, the others %3.</source>
        <translation>它们的 %1 均为 %2，其他运行为 %3。</translation>
    </message>
    <message>
        <source>%L1 to be read</source>
        <translation>%L1 个待读取</translation>
    </message>
    <message>
        <source>1 run: %1</source>
        <translation>1 次运行：%1</translation>
    </message>
    <message>
        <source>%L1 runs: %2</source>
        <translation>%L1 次运行：%2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Groups of runs</source>
        <translation>运行分组</translation>
    </message>
    <message>
        <source>Losses of the selected runs</source>
        <translation>所选运行的损失</translation>
    </message>
    <message>
        <source>Losses of the first %1 of %L2 runs</source>
        <translation>%L2 次运行中前 %1 次的损失</translation>
    </message>
    <message>
        <source>Select runs to draw their losses.</source>
        <translation>选择运行以绘制其损失曲线。</translation>
    </message>
    <message>
        <source>--runs needs the paths of runs, for the window, --summary, --json, --brief or --export.</source>
        <translation>--runs 需要各次运行的路径，用于窗口、--summary、--json、--brief 或 --export。</translation>
    </message>
    <message>
        <source>Standard input cannot be one of several runs.</source>
        <translation>标准输入不能作为多次运行之一。</translation>
    </message>
    <message>
        <source>--check goes with --json, --summary, --brief or --export.</source>
        <translation>--check 须与 --json、--summary、--brief 或 --export 一起使用。</translation>
    </message>
    <message>
        <source>--format goes with --export, and is html, md or pdf.</source>
        <translation>--format 须与 --export 一起使用，取值为 html、md 或 pdf。</translation>
    </message>
    <message>
        <source>Cannot export to %1: end the name in .html, .md or .pdf, or add --format</source>
        <translation>无法导出到 %1：文件名须以 .html、.md 或 .pdf 结尾，或加上 --format</translation>
    </message>
    <message>
        <source>--baseline compares one run, but these are several. Name one, or add --join.</source>
        <translation>--baseline 只对比一次运行，但这里有多次。请指定其中一次，或加上 --join。</translation>
    </message>
    <message>
        <source>Copy Brief as &amp;Markdown</source>
        <translation>将简报复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Copied the brief as Markdown. Nothing was found to redact.</source>
        <translation>已将简报复制为 Markdown。未发现需要脱敏的内容。</translation>
    </message>
    <message>
        <source>Copied the brief as Markdown, with one value redacted.</source>
        <translation>已将简报复制为 Markdown，其中 1 个值已脱敏。</translation>
    </message>
    <message>
        <source>Copied the brief as Markdown, with %L1 values redacted.</source>
        <translation>已将简报复制为 Markdown，其中 %L1 个值已脱敏。</translation>
    </message>
    <message>
        <source>Show as a Table of Runs</source>
        <translation>显示为运行表格</translation>
    </message>
    <message>
        <source>Compare with the Most Similar Good Run</source>
        <translation>与最相似的正常运行对比</translation>
    </message>
    <message>
        <source>Open the Runs as One Job</source>
        <translation>将这些运行作为一个作业打开</translation>
    </message>
    <message>
        <source>Reload the Table of Runs</source>
        <translation>重新加载运行表格</translation>
    </message>
    <message>
        <source>Close the Table of Runs</source>
        <translation>关闭运行表格</translation>
    </message>
    <message>
        <source>There are no logs in %1.</source>
        <translation>%1 中没有日志。</translation>
    </message>
    <message>
        <source>&quot;evidence&quot; is few or runs or, for prefixes, labels, counting or every-line</source>
        <translation>&quot;evidence&quot; 只能是 few 或 runs；前缀还可以是 labels、counting 或 every-line</translation>
    </message>
    <message>
        <source>day, month, year</source>
        <translation>日、月、年</translation>
    </message>
    <message>
        <source>month, day, year</source>
        <translation>月、日、年</translation>
    </message>
    <message>
        <source>year, month, day</source>
        <translation>年、月、日</translation>
    </message>
    <message>
        <source>The dates in this log fit more than one order, and are read as %1. To choose another, use Date Order in the File menu, or --date-order.</source>
        <translation>此日志中的日期可按多种顺序解读，当前按%1读取。如需更改，请使用“文件”菜单中的“日期顺序”，或 --date-order。</translation>
    </message>
    <message>
        <source>The times in %1 name no time zone. They are merged as if they had that of %2, so which line came first is not certain.</source>
        <translation>%1 中的时间没有注明时区，合并时按 %2 的时区处理，因此各行的先后不能确定。</translation>
    </message>
    <message>
        <source>The times in %1 name no time zone, unlike those in %2. They are merged as UTC, so which line came first is not certain.</source>
        <translation>与 %2 不同，%1 中的时间没有注明时区，合并时按 UTC 处理，因此各行的先后不能确定。</translation>
    </message>
    <message>
        <source>In a window, choose the order with Date Order in the File menu.</source>
        <translation>在窗口中，请用“文件”菜单中的“日期顺序”来选择顺序。</translation>
    </message>
    <message>
        <source>--date-order is dmy, mdy or ymd, not &apos;%1&apos;.</source>
        <translation>--date-order 只能是 dmy、mdy 或 ymd，不能是“%1”。</translation>
    </message>
    <message>
        <source>Lines that were cut after %1 MiB: %L2.</source>
        <translation>有 %L2 行在 %1 MiB 处被截断。</translation>
    </message>
    <message>
        <source>Some records are missing: %1</source>
        <translation>部分记录缺失：%1</translation>
    </message>
    <message>
        <source>Date Order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>D&amp;ay, Month, Year</source>
        <translation>日、月、年(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Month, Day, Year</source>
        <translation>月、日、年(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Year, Month, Day</source>
        <translation>年、月、日(&amp;Y)</translation>
    </message>
    <message>
        <source>%1 has risen since step %2, from about %3 to %4.</source>
        <translation>%1 自第 %2 步起持续上升，从约 %3 升至 %4。</translation>
    </message>
    <message>
        <source>Work went on after it, which counts against it</source>
        <translation>它之后工作仍在继续，这对它不利</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 返回 %1</translation>
    </message>
    <message>
        <source>, and has stopped since</source>
        <translation>，此后已停止</translation>
    </message>
    <message>
        <source>It is new: it came %L1 times in %2 after none in %3</source>
        <translation>这是新错误：在 %2 内出现 %L1 次，而此前 %3 内从未出现</translation>
    </message>
    <message>
        <source>It surged: it came %L1 times in %2 after %L3 in %4</source>
        <translation>它激增了：在 %2 内出现 %L1 次，而此前 %4 内只有 %L3 次</translation>
    </message>
    <message>
        <source>It comes with a large share of all the work</source>
        <translation>很大一部分工作都伴随着它</translation>
    </message>
    <message>
        <source>It was there all along</source>
        <translation>它一直都有</translation>
    </message>
    <message>
        <source>It is the first error that the program did not get past</source>
        <translation>这是程序未能越过的第一个错误</translation>
    </message>
    <message>
        <source>It escaped from a request or a task</source>
        <translation>它是请求或任务中未处理的异常</translation>
    </message>
    <message>
        <source>The errors that end the program follow straight after it</source>
        <translation>使程序结束的错误紧随其后</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>发生了什么变化</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>Surging</source>
        <translation>激增</translation>
    </message>
    <message>
        <source>%1=%2 in %3 of its records and %4 of the others</source>
        <translation>它的记录中 %3 有 %1=%2，其他记录中只有 %4</translation>
    </message>
    <message>
        <source>The service has a fault</source>
        <translation>服务出现故障</translation>
    </message>
    <message>
        <source>The log ends in an error</source>
        <translation>日志以错误结束</translation>
    </message>
    <message>
        <source>Errors, but no incident</source>
        <translation>有错误，但没有事故</translation>
    </message>
    <message>
        <source>Steady, rare or brief errors</source>
        <translation>一直存在、少见或短暂的错误</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1 从 %2 变为 %3</translation>
    </message>
    <message>
        <source>%1 before: %2</source>
        <translation>%1 之前：%2</translation>
    </message>
    <message>
        <source>Just before: %1</source>
        <translation>就在之前：%1</translation>
    </message>
    <message>
        <source>An incident in a service</source>
        <translation>服务中的一次事故</translation>
    </message>
    <message>
        <source>A new error follows a deploy, among old noise</source>
        <translation>部署之后出现新错误，夹在旧的噪声中</translation>
    </message>
    <message>
        <source>Request failed</source>
        <translation>请求失败</translation>
    </message>
    <message>
        <source>A time is compared with =, &lt; or &gt;, as in time&gt;=14:05</source>
        <translation>时间用 =、&lt; 或 &gt; 比较，例如 time&gt;=14:05</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 14:05:30 or 2025-03-01T14:05</source>
        <translation>“%1”不是 14:05:30 或 2025-03-01T14:05 这样的时间</translation>
    </message>
    <message>
        <source>A pattern is compared with = or !=</source>
        <translation>模式用 = 或 != 比较</translation>
    </message>
    <message>
        <source>A value with * is compared with = or !=</source>
        <translation>含 * 的值用 = 或 != 比较</translation>
    </message>
    <message>
        <source>“%1” is not a level: debug, info, warning, error or fatal</source>
        <translation>“%1”不是级别：debug、info、warning、error 或 fatal</translation>
    </message>
    <message>
        <source>“%1” is never a number.</source>
        <translation>“%1”的值都不是数字。</translation>
    </message>
    <message>
        <source>“%1” is never written with a unit. Compare it with a plain number.</source>
        <translation>“%1”的值都不带单位。请用纯数字比较。</translation>
    </message>
    <message>
        <source>“%1” holds numbers. Compare it with a number.</source>
        <translation>“%1”的值是数字。请用数字比较。</translation>
    </message>
    <message>
        <source>No record of this log has a “%1”.</source>
        <translation>此日志中没有记录带有“%1”。</translation>
    </message>
    <message>
        <source>No record has a field “%1”. The nearest names: %2</source>
        <translation>没有记录带有字段“%1”。最接近的名称：%2</translation>
    </message>
    <message>
        <source>No record has a field “%1”, or any other.</source>
        <translation>没有记录带有字段“%1”，也没有其他字段。</translation>
    </message>
    <message>
        <source>No record has a field “%1”. The fields: %2</source>
        <translation>没有记录带有字段“%1”。现有字段：%2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>A regular expression took too long on some values, which count as no match. Avoid nested repeats such as (a+)+</source>
        <translation>正则表达式在某些值上耗时过长，这些值按不匹配处理。请避免 (a+)+ 这样的嵌套重复</translation>
    </message>
    <message>
        <source>Only the first %1 fields are listed. A query can name any.</source>
        <translation>只列出前 %1 个字段。查询中可以使用任何字段。</translation>
    </message>
    <message>
        <source>The field has too many values to list them all. These %L1 have exact counts; no other is in more than %L2 records.</source>
        <translation>该字段的值太多，无法全部列出。这 %L1 个值的计数是准确的；其他值最多出现在 %L2 条记录中。</translation>
    </message>
    <message>
        <source>This bracket closes nothing</source>
        <translation>此括号没有对应的左括号</translation>
    </message>
    <message>
        <source>Expected “and” or “or” before “%1”. A value with spaces needs quotes</source>
        <translation>“%1”之前应为“and”或“or”。含空格的值需要加引号</translation>
    </message>
    <message>
        <source>This quote is not closed</source>
        <translation>此引号未闭合</translation>
    </message>
    <message>
        <source>The query is nested too deeply</source>
        <translation>查询嵌套过深</translation>
    </message>
    <message>
        <source>This bracket is not closed</source>
        <translation>此括号未闭合</translation>
    </message>
    <message>
        <source>Expected the name of a field, as in status&gt;=500</source>
        <translation>此处应为字段名，例如 status&gt;=500</translation>
    </message>
    <message>
        <source>Expected =, !=, &lt;, &lt;=, &gt;, &gt;= or ~ after “%1”. To find it as text, write message~%2</source>
        <translation>“%1”之后应为 =、!=、&lt;、&lt;=、&gt;、&gt;= 或 ~。要按文本查找，请写 message~%2</translation>
    </message>
    <message>
        <source>Expected a value after “%1”</source>
        <translation>“%1”之后应有一个值</translation>
    </message>
    <message>
        <source>Unexpected “%1” after “%2”. A value that starts so needs quotes</source>
        <translation>“%2”之后不应出现“%1”。以它开头的值需要加引号</translation>
    </message>
    <message>
        <source>Some records are missing: the file has shrunk, or the disk failed.</source>
        <translation>部分记录缺失：文件变小了，或磁盘出错。</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>已停滞</translation>
    </message>
    <message>
        <source>NaN loss</source>
        <translation>损失为 NaN</translation>
    </message>
    <message>
        <source>%1 is NaN.</source>
        <translation>%1 为 NaN。</translation>
    </message>
    <message>
        <source>No output for %1.</source>
        <translation>已有 %1 没有输出。</translation>
    </message>
    <message>
        <source>No output for %1. The longest pause before was %2.</source>
        <translation>已有 %1 没有输出。此前最长的停顿是 %2。</translation>
    </message>
    <message>
        <source>The archive holds no log called %1.</source>
        <translation>压缩包中没有名为 %1 的日志。</translation>
    </message>
    <message>
        <source>Waiting for %1 to be written.</source>
        <translation>正在等待 %1 被写入。</translation>
    </message>
    <message>
        <source>--watch follows one run, but these are several. Name one, or add --join.</source>
        <translation>--watch 只跟踪一次运行，但这里有多次。请指定其中之一，或加上 --join。</translation>
    </message>
    <message>
        <source>Export the Table of Runs…</source>
        <translation>导出运行表格…</translation>
    </message>
    <message>
        <source>Each run that you open is compared with %1.</source>
        <translation>打开的每次运行都将与 %1 比较。</translation>
    </message>
    <message>
        <source>Export the Table of Runs</source>
        <translation>导出运行表格</translation>
    </message>
    <message>
        <source>Reports (*.html *.md *.pdf)</source>
        <translation>报告 (*.html *.md *.pdf)</translation>
    </message>
    <message>
        <source>Cannot export to %1: end the name in .html, .md or .pdf</source>
        <translation>无法导出到 %1：文件名须以 .html、.md 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>Its command exited with status 0</source>
        <translation>它所属的命令以状态 0 退出</translation>
    </message>
    <message>
        <source>%1 cannot be read a second time.</source>
        <translation>%1 无法再次读取。</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>A name cannot begin with a dash: %1</source>
        <translation>名称不能以短横线开头：%1</translation>
    </message>
    <message>
        <source>File over SSH</source>
        <translation>SSH 远程文件</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>The log from before the last restart</source>
        <translation>上次重启之前的日志</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>系统日志</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>My own units, not the system&apos;s</source>
        <translation>我自己的单元，而非系统的</translation>
    </message>
    <message>
        <source>Run ID</source>
        <translation>运行 ID</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Only the steps that failed</source>
        <translation>仅失败的步骤</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>there is no such program</source>
        <translation>没有这个程序</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was stopped before it ended.</source>
        <translation>%1 在结束之前被停止。</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 以状态 %2 退出。</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 被信号 %2 终止。</translation>
    </message>
    <message>
        <source>%1 was read to its end.</source>
        <translation>%1 已读取完毕。</translation>
    </message>
    <message>
        <source>Reading %1 broke off: %2</source>
        <translation>读取 %1 时中断：%2</translation>
    </message>
    <message>
        <source>No password can be typed here, so log in with a key or an agent.</source>
        <translation>此处无法输入密码，请使用密钥或代理登录。</translation>
    </message>
    <message>
        <source>Connect with ssh in a terminal to check the host&apos;s key.</source>
        <translation>请在终端中用 ssh 连接，以核对主机密钥。</translation>
    </message>
    <message>
        <source>Type a command.</source>
        <translation>请输入命令。</translation>
    </message>
    <message>
        <source>%1 needs a shell, and none is used. Write sh -c &apos;…&apos; for one.</source>
        <translation>%1 需要 shell，而这里不使用 shell。如有需要，请写成 sh -c &apos;…&apos;。</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>Secrets are not stored. Type it again in the place of %1.</source>
        <translation>机密不会被保存。请在 %1 的位置重新输入。</translation>
    </message>
    <message>
        <source>An ssh:// address cannot hold a password. Log in with a key.</source>
        <translation>ssh:// 地址不能包含密码。请使用密钥登录。</translation>
    </message>
    <message>
        <source>Cannot open %1: the form is ssh://[USER@]HOST[:PORT]/PATH, and neither USER nor HOST begins with a dash.</source>
        <translation>无法打开 %1：格式应为 ssh://[用户@]主机[:端口]/路径，且用户和主机都不能以短横线开头。</translation>
    </message>
    <message>
        <source>%1 merged inputs</source>
        <translation>%1 个合并的输入</translation>
    </message>
    <message>
        <source>%1 was not read to its end.</source>
        <translation>%1 未读取到末尾。</translation>
    </message>
    <message>
        <source>The log could not be read</source>
        <translation>无法读取日志</translation>
    </message>
    <message>
        <source>Waiting for output…</source>
        <translation>正在等待输出…</translation>
    </message>
    <message>
        <source>There was no output</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>--baseline reads only local files.</source>
        <translation>--baseline 只能读取本地文件。</translation>
    </message>
    <message>
        <source>--%1 reads neither commands nor ssh:// addresses.</source>
        <translation>--%1 不能读取命令或 ssh:// 地址。</translation>
    </message>
    <message>
        <source>Add --join to merge a command or an ssh:// address with other paths.</source>
        <translation>要将命令或 ssh:// 地址与其他路径合并，请加上 --join。</translation>
    </message>
    <message>
        <source>--exec needs -- and then a program: --exec -- make test.</source>
        <translation>--exec 之后需要 -- 和一个程序：--exec -- make test。</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>实时：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Open a Command</source>
        <translation>打开命令</translation>
    </message>
    <message>
        <source>Kind of command</source>
        <translation>命令类型</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Choose the Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>命令(&amp;C)：</translation>
    </message>
    <message>
        <source>In &amp;folder:</source>
        <translation>所在文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>R&amp;ecent:</source>
        <translation>最近使用(&amp;E)：</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>optional, such as %1</source>
        <translation>可选，例如 %1</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>It runs without a shell. Shift+Enter starts another command; several are merged by time.</source>
        <translation>命令不经 shell 运行。按 Shift+Enter 可再输入一条命令；多条命令按时间合并。</translation>
    </message>
    <message>
        <source>Several names, with blanks between them, are merged by time.</source>
        <translation>多个名称用空格分隔，其日志按时间合并。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Open a Co&amp;mmand…</source>
        <translation>打开命令(&amp;M)…</translation>
    </message>
    <message>
        <source>Run A&amp;gain</source>
        <translation>再次运行(&amp;G)</translation>
    </message>
    <message>
        <source>--exec takes only arguments in UTF-8.</source>
        <translation>--exec 只接受 UTF-8 编码的参数。</translation>
    </message>
    <message>
        <source>%1 = %2
Click to filter by it, or Ctrl+click to hide it.</source>
        <translation>%1 = %2
单击可按此值筛选，Ctrl+单击可将其隐藏。</translation>
    </message>
    <message>
        <source>Choose Columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Rows show the checked fields, in every log of this format.</source>
        <translation>在这种格式的所有日志中，各行都显示勾选的字段。</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>Lines shown</source>
        <translation>显示的行</translation>
    </message>
    <message>
        <source>Other lines shown</source>
        <translation>显示的其他行</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1（已筛选）</translation>
    </message>
    <message>
        <source>%L1 shown</source>
        <translation>显示 %L1 行</translation>
    </message>
    <message>
        <source>Re&amp;cords as Text and Columns</source>
        <translation>将记录显示为文本和列(&amp;C)</translation>
    </message>
    <message>
        <source>Choose Colu&amp;mns…</source>
        <translation>选择列(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Short Times and Prefixes</source>
        <translation>缩短时间和前缀(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;lative Times</source>
        <translation>相对时间(&amp;L)</translation>
    </message>
    <message>
        <source>“%1” looks like a secret. Add --no-redact to see its statistics.</source>
        <translation>“%1”像是机密信息。要查看其统计值，请加上 --no-redact。</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>已被中止</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Compare fields with = != &lt; &lt;= &gt; &gt;=, or ~ for a regular expression. Combine with and, or, not and brackets. Down lists names and values, and Enter applies the query.</source>
        <translation>用 = != &lt; &lt;= &gt; &gt;= 比较字段，或用 ~ 匹配正则表达式。用 and、or、not 和括号组合。按向下键列出名称和值，按 Enter 应用查询。</translation>
    </message>
    <message>
        <source>Problem with the query</source>
        <translation>查询的问题</translation>
    </message>
    <message>
        <source>Names and values</source>
        <translation>名称和值</translation>
    </message>
    <message>
        <source>Filter by fields, such as %1</source>
        <translation>按字段过滤，例如 %1</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>--%1 的值为空。</translation>
    </message>
    <message>
        <source>A record&apos;s time is for --where. For a field of that name, write .time instead.</source>
        <translation>记录的时间用于 --where。若指同名字段，请写 .time。</translation>
    </message>
    <message>
        <source>--where goes with --records, --group-by or --stats.</source>
        <translation>--where 需与 --records、--group-by 或 --stats 一起使用。</translation>
    </message>
    <message>
        <source>--no-redact goes with --json, --summary, --brief, --records, --group-by, --stats or --export.</source>
        <translation>--no-redact 需与 --json、--summary、--brief、--records、--group-by、--stats 或 --export 一起使用。</translation>
    </message>
    <message>
        <source>Cannot read the query “%1”. %2</source>
        <translation>无法解析查询“%1”。%2</translation>
    </message>
    <message>
        <source>Usage: tracefold [OPTION]... [PATH[:LINE] | -]...
       tracefold [OPTION]... --exec -- PROGRAM [ARGUMENT]...
Shows what broke in a log, where in your code, and whether it is a known issue.
A PATH is a file, an archive, or a folder with a job or many runs; - is standard input,
and ssh://[USER@]HOST[:PORT]/PATH is a file on another machine.

In a window:
  --new-window         do not open the logs in a window that is already running
  --theme light|dark   override the theme

Without a display:
  --summary PATH       print the diagnosis and the folded trace
  --json PATH          print the whole analysis as JSON
  --brief PATH         print up to 8,000 bytes of Markdown for a chat or a ticket
  --export OUT PATH    write a report; OUT ends in .html, .md or .pdf, or is -
  --format FORMAT      with --export: html, md or pdf, whatever OUT is called
  --check              with any of these: exit with 1 if a run failed
  --watch PATH         wait for a running job, then print the summary, or --json;
                       exit with 1 if it fails, turns NaN or stalls
  --records PATH       print each record as a line of JSON, with its fields
  --group-by FIELD     count the records by FIELD, in a table or with --json
  --stats FIELD        give FIELD&apos;s p50, p95, p99 and max, alone or for each group
  --where QUERY        with these three: only records such as &apos;status&gt;=500 and path=/api&apos;
  --no-redact          with any of these: do not hide secrets
  --count REGEX PATH   print the number of lines that match
  --import PATH|URL    add issues to your library
  --date-order ORDER   read dates such as 01/05/24 as dmy, mdy or ymd

  --exec -- PROGRAM    read its output in the place of a PATH; its exit status is
                       the verdict. Repeat it to merge several programs by time
  --local              take no PATH for an ssh:// address
  --join               read all the PATHs as one job
  --runs               read the PATHs, or what a folder holds, as a table of runs
  --baseline GOOD      compare with a good run
  --encoding NAME      read the log in this encoding instead of detecting it
  -h, --help           print this text
  -v, --version        print the version

The exit code is 0 when the work was done, 1 when --check or --watch saw a failure, and 2 on an error.
</source>
        <translation>用法：tracefold [选项]... [路径[:行号] | -]...
      tracefold [选项]... --exec -- 程序 [参数]...
指出日志中哪里出了错、对应你的哪行代码，以及它是否为已知问题。
路径可以是文件、压缩包，或含有一个作业或多次运行的文件夹；- 表示标准输入，
ssh://[用户@]主机[:端口]/路径 表示另一台机器上的文件。

使用窗口时：
  --new-window         不在已运行的窗口中打开日志
  --theme light|dark   指定主题

无需显示器：
  --summary 路径       输出诊断和折叠后的堆栈
  --json 路径          以 JSON 输出完整的分析结果
  --brief 路径         输出最多 8,000 字节的 Markdown，用于聊天或工单
  --export 输出 路径   生成报告；输出文件名以 .html、.md 或 .pdf 结尾，或为 -
  --format 格式        与 --export 同用：html、md 或 pdf，与输出文件名无关
  --check              与以上任一项同用：有运行失败时以 1 退出
  --watch 路径         等待正在运行的作业，然后打印摘要或 --json；
                       若失败、出现 NaN 或停滞则以 1 退出
  --records 路径       将每条记录及其字段输出为一行 JSON
  --group-by 字段      按字段统计记录数，输出表格，或加 --json
  --stats 字段         给出字段的 p50、p95、p99 和最大值，可单独使用或按组给出
  --where 查询         与以上三项一起使用：只取 &apos;status&gt;=500 and path=/api&apos; 这样的记录
  --no-redact          与以上任一项同用：不隐藏机密
  --count 正则 路径    输出匹配的行数
  --import 路径|URL    将问题加入你的问题库
  --date-order 顺序    按 dmy、mdy 或 ymd 的顺序读取 01/05/24 这样的日期

  --exec -- 程序       读取程序的输出以代替路径；其退出状态即为结论。
                       重复此选项可按时间合并多个程序
  --local              不把任何路径当作 ssh:// 地址
  --join               将所有路径作为一个作业读取
  --runs               将各个路径或文件夹中的内容读作运行表格
  --baseline 正常日志  与一次正常的运行对比
  --encoding 名称      按此编码读取日志，而不自动检测
  -h, --help           显示本帮助
  -v, --version        显示版本

工作完成时退出码为 0，--check 或 --watch 发现失败时为 1，出错时为 2。
</translation>
    </message>
    <message>
        <source>The log is still being read. Save it when that is done.</source>
        <translation>日志仍在读取中。请在读取完成后再保存。</translation>
    </message>
    <message>
        <source>Text (*.log *.txt)</source>
        <translation>文本 (*.log *.txt)</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON 行 (*.jsonl)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save Records, with Secrets Hidden</source>
        <translation>保存记录（隐藏机密信息）</translation>
    </message>
    <message>
        <source>Save Records, with Any Secrets</source>
        <translation>保存记录（保留机密信息）</translation>
    </message>
    <message>
        <source>Filter by &amp;Query…</source>
        <translation>按查询过滤(&amp;Q)…</translation>
    </message>
    <message>
        <source>Save Filtered Records…</source>
        <translation>保存过滤出的记录…</translation>
    </message>
    <message>
        <source>Save Filtered Records in Full…</source>
        <translation>完整保存过滤出的记录…</translation>
    </message>
    <message>
        <source>There are too many patterns to list them all, so the frequent and the latest were kept. %L1 records are not counted; a filter brings them back.</source>
        <translation>消息模式太多，无法全部列出，只保留了常见的和最新的。有 %L1 条记录未计入；使用过滤可以找回它们。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Fatal</source>
        <translation>致命</translation>
    </message>
    <message>
        <source>(no message)</source>
        <translation>（无消息）</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>%L1 in the first half of the log, %L2 in the second</source>
        <translation>日志前半部分 %L1 条，后半部分 %L2 条</translation>
    </message>
    <message>
        <source>Hide these lines (Delete)</source>
        <translation>隐藏这些行 (Delete)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Records that pass the filter: %L1. Patterns: %L2.</source>
        <translation>通过过滤的记录：%L1 条。模式：%L2 个。</translation>
    </message>
    <message>
        <source>Records: %L1. Patterns: %L2.</source>
        <translation>记录：%L1 条。模式：%L2 个。</translation>
    </message>
    <message>
        <source>Click a pattern to see only its lines, and again to see all.</source>
        <translation>单击一个模式可只看它的行，再次单击可查看全部。</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>消息模式</translation>
    </message>
    <message>
        <source>This line has no message</source>
        <translation>此行没有消息</translation>
    </message>
    <message>
        <source>“%1” is not among this log&apos;s errors</source>
        <translation>“%1”不在此日志的错误之中</translation>
    </message>
    <message>
        <source>Says that it still fails</source>
        <translation>称问题仍然存在</translation>
    </message>
    <message>
        <source>About this log</source>
        <translation>关于此日志</translation>
    </message>
    <message>
        <source>This is from the end of the log alone. Reload the log to read all of it.</source>
        <translation>这只是根据日志末尾得出的。重新加载日志以读取全部内容。</translation>
    </message>
    <message>
        <source>From the end of the log; still reading</source>
        <translation>根据日志末尾得出；仍在读取</translation>
    </message>
    <message>
        <source>This may change once the rest has been read.</source>
        <translation>读完其余部分后，结果可能改变。</translation>
    </message>
    <message>
        <source>It is too early to say whether anything failed.</source>
        <translation>现在还无法判断是否有失败。</translation>
    </message>
    <message>
        <source>Nothing is new: no error has set in or become much more frequent.</source>
        <translation>没有新情况：没有新出现或明显增多的错误。</translation>
    </message>
    <message>
        <source>What is new is too rare or too brief to be an incident.</source>
        <translation>新出现的错误太少或太短暂，不构成事故。</translation>
    </message>
    <message>
        <source>Nothing in the log shows a failure.</source>
        <translation>日志中没有显示失败的内容。</translation>
    </message>
    <message>
        <source>← Back to the diagnosis</source>
        <translation>← 返回诊断</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>怎么办</translation>
    </message>
    <message>
        <source>No known issue matches. Use the buttons below to search the web, and to remember the fix for next time.</source>
        <translation>没有匹配的已知问题。可用下方按钮搜索网页，并记住解决办法供下次使用。</translation>
    </message>
    <message>
        <source>1 new error</source>
        <translation>1 个新错误</translation>
    </message>
    <message>
        <source>%1 new errors</source>
        <translation>%1 个新错误</translation>
    </message>
    <message>
        <source>1 surging error</source>
        <translation>1 个激增的错误</translation>
    </message>
    <message>
        <source>%1 surging errors</source>
        <translation>%1 个激增的错误</translation>
    </message>
    <message>
        <source>Files passed over</source>
        <translation>跳过的文件</translation>
    </message>
    <message>
        <source>1 more failure</source>
        <translation>另有 1 个失败</translation>
    </message>
    <message>
        <source>%1 more failures</source>
        <translation>另有 %1 个失败</translation>
    </message>
    <message>
        <source>last of %L1</source>
        <translation>%L1 次中的最后一次</translation>
    </message>
    <message>
        <source>Show only these</source>
        <translation>只显示这些</translation>
    </message>
    <message>
        <source>Whole message</source>
        <translation>完整消息</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1 次</translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation>%L1 次</translation>
    </message>
    <message>
        <source>Also look at</source>
        <translation>也请查看</translation>
    </message>
    <message>
        <source>Also noticed</source>
        <translation>其他发现</translation>
    </message>
    <message>
        <source>Known issue</source>
        <translation>已知问题</translation>
    </message>
    <message>
        <source>What the log shows</source>
        <translation>日志中的依据</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>In common</source>
        <translation>共同点</translation>
    </message>
    <message>
        <source>Show only the records with this value</source>
        <translation>只显示具有此值的记录</translation>
    </message>
    <message>
        <source>%1% of these, %2% of others</source>
        <translation>占这些记录的 %1%，其他记录的 %2%</translation>
    </message>
    <message>
        <source>More known issues (%1)</source>
        <translation>更多已知问题（%1）</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>最后一行</translation>
    </message>
    <message>
        <source>A saved issue</source>
        <translation>保存的问题页面</translation>
    </message>
    <message>
        <source>A saved %1 issue</source>
        <translation>保存的 %1 问题页面</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
    <message>
        <source>None in what was read</source>
        <translation>已读部分中没有</translation>
    </message>
    <message>
        <source>The command was stopped</source>
        <translation>命令已停止</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>已停止：%1</translation>
    </message>
    <message>
        <source>&amp;Percentiles of</source>
        <translation>百分位数(&amp;P)</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>Fields of the log</source>
        <translation>日志的字段</translation>
    </message>
    <message>
        <source>Field for percentiles</source>
        <translation>用于百分位数的字段</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Values of the field</source>
        <translation>字段的值</translation>
    </message>
    <message>
        <source>Show Only This Value</source>
        <translation>只显示此值</translation>
    </message>
    <message>
        <source>Hide This Value</source>
        <translation>隐藏此值</translation>
    </message>
    <message>
        <source>Go to First Error</source>
        <translation>转到首个错误</translation>
    </message>
    <message>
        <source>many</source>
        <translation>很多</translation>
    </message>
    <message>
        <source>%1 (ms)</source>
        <translation>%1（毫秒）</translation>
    </message>
    <message>
        <source>These lines have no fields.</source>
        <translation>这些行没有字段。</translation>
    </message>
    <message>
        <source>The %L1 commonest values are listed.</source>
        <translation>仅列出最常见的 %L1 个值。</translation>
    </message>
    <message>
        <source>Percentiles are within 0.5%.</source>
        <translation>百分位数的误差在 0.5% 以内。</translation>
    </message>
    <message>
        <source>Click a value to filter by it, or Ctrl+click to hide it.</source>
        <translation>单击某个值可按它过滤，Ctrl+单击可将其隐藏。</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>所有记录</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>First error</source>
        <translation>首个错误</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Show Only Value at Cursor</source>
        <translation>只显示光标处的值</translation>
    </message>
    <message>
        <source>Hide Value at Cursor</source>
        <translation>隐藏光标处的值</translation>
    </message>
    <message>
        <source>Count the values of each field</source>
        <translation>统计各字段的值</translation>
    </message>
    <message>
        <source>Following %1. Click it again to go back.</source>
        <translation>正在追踪 %1。再次单击即可返回。</translation>
    </message>
    <message>
        <source>Put the cursor on a field&apos;s value first</source>
        <translation>请先将光标放在某个字段的值上</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>追踪 %1</translation>
    </message>
    <message>
        <source>Show Only %1</source>
        <translation>只显示 %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>复制值</translation>
    </message>
    <message>
        <source>Remove Column %1</source>
        <translation>移除列 %1</translation>
    </message>
    <message>
        <source>Add Column %1</source>
        <translation>添加列 %1</translation>
    </message>
    <message>
        <source>further lines: %L1</source>
        <translation>另有 %L1 行</translation>
    </message>
    <message>
        <source>Lines left out: %L1</source>
        <translation>省略 %L1 行</translation>
    </message>
    <message>
        <source>a repeat of an earlier trace</source>
        <translation>与前面的堆栈重复</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>始终为 %1</translation>
    </message>
    <message>
        <source>Distinct errors</source>
        <translation>不同的错误</translation>
    </message>
    <message>
        <source>%1 and %L2 other routes</source>
        <translation>%1 及另外 %L2 条路由</translation>
    </message>
    <message>
        <source>The process crashed here</source>
        <translation>进程在此崩溃</translation>
    </message>
    <message>
        <source>Hardly any request to this route succeeds</source>
        <translation>发往该路由的请求几乎都失败了</translation>
    </message>
    <message>
        <source>It came of a shutdown that was asked for</source>
        <translation>它源于一次有意发起的关闭</translation>
    </message>
</context>
</TS>
