package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import warden.server.home.Home;

/**
 * What servers and connectors must agree on. Its file in the home also says that a connector has
 * been set up.
 *
 * @param grace how long a socket may be closed before each side gives up on the other
 * @param budget how long a job may run without yielding
 */
public record BridgeSettings(int firstPort, int portCount, Duration grace, Duration budget) {
  public static final BridgeSettings DEFAULT =
      new BridgeSettings(7352, 5, Duration.ofSeconds(15), Duration.ofSeconds(1));

  /** Studio allows six sockets, and other plugins may need one. */
  private static final int MOST_PORTS = 5;

  private static final String FILE = "bridge.properties";

  public static Path file(Home home) {
    return home.path().resolve(FILE);
  }

  public List<Integer> ports() {
    return IntStream.range(firstPort, firstPort + portCount).boxed().toList();
  }

  /** Has the user's servers start their bridges. Settings that are there already stay. */
  public void saveIfAbsent(Home home) throws IOException {
    String text =
        """
        # While this file exists, Luau Warden listens for Roblox Studio and Lune.
        # After a change, restart the servers and set the connectors up again.
        firstPort=%s
        portCount=%s
        graceSeconds=%s
        budgetSeconds=%s
        """
            .formatted(firstPort, portCount, seconds(grace), seconds(budget));
    try (FileChannel channel = home.createFile(FILE)) {
      channel.write(ByteBuffer.wrap(text.getBytes(UTF_8)));
    } catch (FileAlreadyExistsException taken) {
      if (!Files.isRegularFile(file(home))) {
        throw taken;
      }
    }
  }

  /** A setting that the file lacks has its default. */
  public static BridgeSettings read(Home home) throws IOException {
    Properties given = new Properties();
    try {
      given.load(new StringReader(Files.readString(file(home))));
    } catch (IllegalArgumentException malformed) {
      throw new IOException(FILE + " has a malformed \\u escape", malformed);
    }
    return new BridgeSettings(
        (int) number(given, "firstPort", DEFAULT.firstPort, 1024, 65_536 - MOST_PORTS),
        (int) number(given, "portCount", DEFAULT.portCount, 1, MOST_PORTS),
        duration(given, "graceSeconds", DEFAULT.grace),
        duration(given, "budgetSeconds", DEFAULT.budget));
  }

  static double seconds(Duration duration) {
    return duration.toNanos() / 1e9;
  }

  private static Duration duration(Properties given, String name, Duration fallback)
      throws IOException {
    return Duration.ofNanos((long) (1e9 * number(given, name, seconds(fallback), 0.01, 3600)));
  }

  private static double number(
      Properties given, String name, double fallback, Number least, Number most)
      throws IOException {
    String text = given.getProperty(name, Double.toString(fallback)).strip();
    double value = text.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : Double.NaN;
    if (!(value >= least.doubleValue() && value <= most.doubleValue())) {
      throw new IOException(
          "%s in %s must be a number from %s to %s".formatted(name, FILE, least, most));
    }
    return value;
  }
}
