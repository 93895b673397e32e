package warden.luau.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A seeded program that ends, and prints what it computes. Its values are mostly of one type and
 * now and then of another, so that compiled code guesses, and guesses wrong.
 */
final class RandomProgram {
  private static final String PRELUDE =
      """
      local Meta = {}
      Meta.__index = function(t, k) return if k == "x" then 7 else nil end
      Meta.__newindex = function(t, k, v) rawset(t, k, v) print("newindex") end
      for _, name in { "add", "sub", "mul", "div", "mod", "idiv", "pow", "unm", "len", "concat", "call" } do
        Meta["__" .. name] = function() return #name end
      end
      Meta.__lt = function() return true end
      Meta.__le = Meta.__lt
      Meta.__eq = Meta.__lt
      local Class = { y = 3 }
      Class.__index = Class
      function Class:m(v) return v, self.y end
      local odd = table.pack(nil, false, "2", "s", 0 / 0, -0.5, 1 / 0, vector.one, setmetatable({}, Meta), table.freeze({ 1, x = 2 }))
      local ticks = 0
      local function rarely(usual, period)
        ticks += 1
        if ticks % period == 0 then return odd[ticks // period % odd.n + 1] end
        return usual
      end
      local function show(...)
        local parts = table.pack(...)
        for i = 1, parts.n do
          local kind = type(parts[i])
          parts[i] = if kind == "table" or kind == "function" then kind else tostring(parts[i]):gsub("0x%x+", "")
        end
        print(table.concat(parts, " "):sub(1, 200))
      end
      local function many(n) return table.unpack({ 1, 2, 3 }, 1, n % 4) end
      local function list(n)
        local t = if n % 2 == 0 then table.create(16) else {}
        for i = 1, 14 + n % 5 do t[i] = i end
        t.x = 5
        return t
      end
      local function drain(...)
        local thread = coroutine.create((...))
        local results = table.pack(coroutine.resume(thread, select(2, ...)))
        while coroutine.status(thread) == "suspended" do
          show(debug.info(thread, 1, "l"), table.unpack(results, 1, results.n))
          results = table.pack(coroutine.resume(thread, rarely(ticks % 7, 43), many(ticks)))
        end
        return table.unpack(results, 1, results.n)
      end
      local buf = buffer.create(16)
      """;

  private final SplittableRandom random;
  private final StringBuilder text = new StringBuilder(PRELUDE);
  private final List<String> numbers = new ArrayList<>();
  private int names;
  private int functions;

  /** Whether this function is a coroutine that calls few Luau functions, and so may run bare. */
  private boolean isGenerator;

  private RandomProgram(long seed) {
    random = new SplittableRandom(seed);
  }

  static String of(long seed) {
    RandomProgram program = new RandomProgram(seed);
    for (int i = 0; i < 3; i++) {
      program.function();
    }
    return program.text.toString();
  }

  private void function() {
    numbers.clear();
    numbers.addAll(List.of("a", "b", "G"));
    String name = "f" + functions;
    isGenerator = functions == 2 && random.nextBoolean();
    line("local function " + name + "(a, b, t, o, ...)");
    block(2, false);
    line(
        "return "
            + pick(number(2), number(1) + ", " + number(1), "...", "many(" + number(0) + ")"));
    line("end");
    functions++;
    line("for round = 1, 25 do G = round");
    line(
        "local t, o = "
            + pick("{ 1, 2, 3, 4, x = 5, y = 6 }", "list(round)")
            + ", setmetatable({ x = 1 }, Class)");
    line(
        "show("
            + (isGenerator ? "drain(" : "pcall(")
            + name
            + ", rarely(round, 41), 2, rarely(t, 37), o, many(round)))");
    line("show(t[1], t[4], t[5], t.x, t.z, #t, o.x, o.y, G, buffer.readu32(buf, 0)) end");
  }

  private void block(int depth, boolean inLoop) {
    int outer = numbers.size();
    for (int i = random.nextInt(2, 6); i > 0; i--) {
      statement(depth, inLoop);
    }
    numbers.subList(outer, numbers.size()).clear();
  }

  private void statement(int depth, boolean inLoop) {
    switch (random.nextInt(depth > 0 ? 17 : 11)) {
      case 0, 1 -> declare("local %s = " + number(2));
      case 2, 3 -> line(place() + pick(" = ", " += ", " *= ") + number(2));
      case 4 ->
          line(
              place()
                  + ", "
                  + place()
                  + " = "
                  + pick(number(1) + ", " + number(1), "o:m(" + number(1) + ")"));
      case 5 -> line("show(" + number(1) + ", " + anything() + ")");
      case 6 ->
          line("show(pcall(function() " + variable() + " += 1 return " + anything() + " end))");
      case 7 ->
          line(
              pick(
                  "table.insert(t, " + number(1) + ")",
                  "table.remove(t)",
                  "t.z = " + anything(),
                  "buffer.writeu16(buf, " + number(0) + " % 16, " + number(1) + ")"));
      case 8 ->
          line(
              inLoop
                  ? "if " + condition() + " then " + pick("break", "continue") + " end"
                  : "show(debug.info(1, 'l'))");
      case 9 ->
          line("if " + condition() + " and ticks % 5 == 0 then return " + anything() + " end");
      case 10 ->
          line(
              "if ticks % 53 == 0 then "
                  + pick(
                      "setfenv(1, setmetatable({}, { __index = getfenv() }))",
                      "getfenv().type = type",
                      "Class.y += 1",
                      "o.m = Class.m",
                      "setmetatable(o, Meta)")
                  + " end");
      case 11, 12 -> {
        line("if " + condition() + " then");
        block(depth - 1, inLoop);
        line("else");
        block(depth - 1, inLoop);
        line("end");
      }
      case 13, 14 ->
          loop(
              "for %s = "
                  + pick(
                      "1, 4",
                      "rarely(4, 29), 1, -1",
                      "0, 1, 0.25",
                      "#t, -2, -2",
                      "-0, #t",
                      number(0) + ", " + number(0),
                      "2 ^ 53 - 2, 1 / 0",
                      "1, 0 / 0",
                      "-2, 99, 7")
                  + " do",
              depth);
      case 15 ->
          loop(
              "for _, %s in "
                  + pick(
                      "ipairs({ 1, 2, 3 })",
                      "{ 4, 5, k = 6 }",
                      "pairs({ ... })",
                      "next, { 7, 8 }",
                      "t",
                      "ipairs(t)",
                      "table.create(20, 1)",
                      "setmetatable({ 1, k = 2 }, { __mode = rarely(nil, 7) and 'k' })",
                      "rarely({ 1, 2 }, 31)",
                      "('a1b2'):gmatch('(%a)(%d)')")
                  + " do",
              depth);
      default -> {
        String counter = "n" + names++;
        line("local " + counter + " = 0 while " + counter + " < 3 do " + counter + " += 1");
        block(depth - 1, true);
        line("end");
      }
    }
  }

  private void loop(String header, int depth) {
    // An odd start or iterator must not make the loop endless.
    String rounds = "n" + names++;
    line("local " + rounds + " = 0");
    declare(header);
    line(rounds + " += 1 if " + rounds + " > 6 then break end");
    block(depth - 1, true);
    numbers.removeLast();
    line("end");
  }

  private void declare(String format) {
    String name = "v" + names++;
    line(format.replaceFirst("%s", name));
    numbers.add(name);
  }

  private String variable() {
    return numbers.get(random.nextInt(numbers.size()));
  }

  private String place() {
    return pick(
        variable(),
        variable(),
        "t.x",
        "o.x",
        "t[" + random.nextInt(1, 5) + "]",
        "t[ticks % 4 + 1]");
  }

  private String number(int depth) {
    if (depth == 0) {
      return pick(variable(), place(), "o.y", "#t", String.valueOf(random.nextInt(10)), "1.5");
    }
    String x = number(depth - 1);
    String y = number(depth - 1);
    return switch (random.nextInt(14)) {
      case 0, 1, 2, 3 -> "(" + x + pick(" + ", " - ", " * ", " / ", " % ", " // ", " ^ ") + y + ")";
      case 4 -> "rarely(" + x + ", " + random.nextInt(20, 90) + ")";
      case 5 ->
          pick("math.floor(", "math.abs(", "bit32.bnot(", "-(", "tonumber(", "assert(") + x + ")";
      case 6 -> pick("math.max(", "math.min(", "bit32.bxor(", "bit32.rshift(") + x + ", " + y + ")";
      case 7 -> "(if " + condition() + " then " + x + " else " + y + ")";
      case 8 -> "(o:m(" + x + "))";
      case 9 -> "(vector.create(" + x + ", 1, 2) * " + y + ").x";
      case 10 ->
          functions == 0 || random.nextInt(4) > 0
              ? "select('#', many(ticks))"
              : "(f0(" + x + ", 1, t, o) or 0)";
      case 11, 12 -> whole(depth + 1);
      default -> x;
    };
  }

  /** Numbers that compiled code may hold in a long, near where a double would differ. */
  private String whole(int depth) {
    if (depth == 0) {
      return pick(
          variable(),
          "#t",
          "(#t - 4)",
          "0",
          "-3",
          "2",
          "8",
          "(2 ^ 50 - 5)",
          "2 ^ 32",
          "bit32.bnot(ticks)",
          "buffer.readi8(buf, 1)");
    }
    String x = whole(depth - 1);
    String y = whole(depth - 1);
    return random.nextInt(4) > 0
        ? "(" + x + pick(" + ", " - ", " * ", " * ", " % ", " // ") + y + ")"
        : pick("bit32.band(", "bit32.lshift(", "bit32.arshift(", "bit32.rrotate(")
            + x
            + ", "
            + y
            + ")";
  }

  private String condition() {
    String comparison = number(0) + pick(" < ", " <= ", " > ", " == ", " ~= ") + number(0);
    return pick(
        comparison,
        comparison,
        "not (" + comparison + ")",
        "(" + comparison + " or t.z)",
        "type(" + variable() + ") == 'number'",
        "t[9] == nil");
  }

  private String anything() {
    String x = number(1);
    return pick(
        x + " .. 'x' .. " + variable(),
        "`{ " + x + " }!`",
        "t[" + x + "]",
        "('abc'):byte(" + x + ")",
        "('abc'):sub(" + x + ")",
        "many(" + x + ")",
        "#{ " + x + ", many(ticks) }",
        condition());
  }

  private String withYieldsForCalls(String line) {
    return random.nextInt(40) == 0
        ? line
        : line.replaceAll("\\b(show|rarely|many|o:m|f0|pcall)\\(", "coroutine.yield(");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void line(String line) {
    boolean inBody = isGenerator && functions == 2;
    text.append(inBody ? withYieldsForCalls(line) : line)
        .append(
            line.endsWith("do")
                    || line.endsWith("then")
                    || line.equals("else")
                    || line.startsWith("local function")
                ? "\n"
                : ";\n");
  }
}
