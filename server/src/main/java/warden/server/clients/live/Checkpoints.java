package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import warden.luau.bytecode.Compiler;
import warden.luau.syntax.Parser;
import warden.luau.syntax.SyntaxError;
import warden.server.clients.live.CheckpointSites.Site;

/**
 * Gives a host that cannot interrupt Luau a way to: text is inserted into a snippet's loops and
 * functions, and every token stays on its line.
 *
 * <p>The result needs the global {@code __warden}, a table {@code W} of:
 *
 * <ul>
 *   <li>{@code W[1]}, an allowance of steps. A call of a function that can recurse is a step, and
 *       so is a round of a loop.
 *   <li>{@code W.check()}, called when the allowance is below 0. It renews it, and may yield.
 *   <li>{@code W.watch(x)}, on whose result {@code Connect}, {@code ConnectParallel}, {@code Once},
 *       {@code Wait} and {@code WaitForChild} are called in place of {@code x}.
 * </ul>
 *
 * <p>Loops count in a local, which is cheaper than a table. They pay for their rounds ahead, in
 * batches, so short loops in many calls use up the allowance as one long loop does.
 */
public final class Checkpoints {
  private static final String GLOBAL = "__warden";
  private static final int BATCH = 64;

  /** Luau's limit on the locals of one function, and on its upvalues. */
  private static final int MAX_VARIABLES = 200;

  private static final int COUNTING_LOCALS = 3;

  /** Each is slower than the one before, and asks less of Luau's limits. */
  private enum Form {
    /** {@code W} is a local, and functions count in locals of their own. */
    COUNTERS,
    /** {@code W} is a local. */
    LOCAL,
    /** No variable is added. */
    GLOBAL,
    /** Nothing but calls of {@code check}, which take one register and no deeper block. */
    BARE
  }

  private final Form form;
  private final String table;

  private Checkpoints(Form form, String unusedName) {
    this.form = form;
    this.table = form == Form.COUNTERS || form == Form.LOCAL ? unusedName : GLOBAL;
  }

  /**
   * The source with checkpoints. Like the compiler, this needs {@link Compiler#STACK_BYTES}.
   *
   * @throws SyntaxError if the source does not compile, or leaves no room for one call
   */
  public static byte[] insert(byte[] source) {
    CheckpointSites sites = new CheckpointSites(Parser.parse(source, () -> {}));
    if (sites.inOrder().isEmpty()) {
      return source;
    }
    String text = new String(source, ISO_8859_1);
    String name = unusedName(text, Arrays.hashCode(source));
    for (Form form : formsWithRoom(sites)) {
      try {
        return new Checkpoints(form, name).compilable(text, sites.inOrder());
      } catch (SyntaxError _) {
        // Out of registers or nested too deeply, which only the compiler can tell.
      }
    }
    return new Checkpoints(Form.BARE, name).compilable(text, sites.inOrder());
  }

  private static List<Form> formsWithRoom(CheckpointSites sites) {
    List<Form> forms = new ArrayList<>();
    if (sites.topLevelLocals() < MAX_VARIABLES && sites.mostUpvalues() < MAX_VARIABLES) {
      if (Math.max(sites.topLevelLocals() + 1, sites.mostLocals()) + COUNTING_LOCALS
          <= MAX_VARIABLES) {
        forms.add(Form.COUNTERS);
      }
      forms.add(Form.LOCAL);
    }
    forms.add(Form.GLOBAL);
    return forms;
  }

  /** Starting from the source's hash, no source can make the search long. */
  private static String unusedName(String text, int hash) {
    for (int i = hash; ; i++) {
      String name = "_" + Integer.toUnsignedString(i, Character.MAX_RADIX);
      if (!text.contains(name)) {
        return name;
      }
    }
  }

  private byte[] compilable(String text, List<Site> sites) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Site site : sites) {
      // The space keeps the insertion apart from a keyword in front of it.
      result.append(text, copied, site.offset()).append(' ').append(insertion(site));
      copied = site.offset();
    }
    byte[] bytes = result.append(text, copied, text.length()).toString().getBytes(ISO_8859_1);
    Compiler.compile(bytes);
    return bytes;
  }

  /** Statements end in a semicolon, since the next one may start with a parenthesis. */
  private String insertion(Site site) {
    boolean counts = form == Form.COUNTERS;
    return switch (site.kind()) {
      case CHUNK -> table.equals(GLOBAL) ? "" : "local " + table + "=" + GLOBAL + ";";
      case FUNCTION -> spend(1);
      case LOOPING_FUNCTION -> counts ? spend(BATCH) + fill("local #n=" + BATCH + ";") : spend(1);
      case LOOP -> counts ? countRound() : spend(1);
      case BEFORE_WATCHED -> form == Form.BARE ? "" : table + ".watch(";
      case AFTER_WATCHED -> form == Form.BARE ? "" : ")";
    };
  }

  private String countRound() {
    return fill("#n-=1 if #n==0 then #n=" + BATCH + " ") + spend(BATCH) + "end;";
  }

  private String spend(int steps) {
    return fill(
        switch (form) {
          case COUNTERS ->
              "do local #t=# local #s=#t[1]-" + steps + " #t[1]=#s if #s<0 then #.check()end end;";
          case LOCAL, GLOBAL -> "#[1]-=" + steps + " if #[1]<0 then #.check()end;";
          case BARE -> "#.check();";
        });
  }

  /** Puts the name of {@code W} for each {@code #}. A longer name that starts so is unused too. */
  private String fill(String template) {
    return template.replace("#", table);
  }
}
