package warden.server.clients.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import warden.server.home.Home;
import warden.server.home.Secret;

/** The connector as a plugin of Roblox Studio: a model file with one script in it. */
public final class StudioPlugin {
  private static final String NAME = "LuauWarden";

  private StudioPlugin() {}

  /** The script that {@link #write} takes. See {@link ConnectorScript#setUp}. */
  public static String setUp(Home home) throws IOException {
    return ConnectorScript.setUp(home, "studio/Main");
  }

  /** Where Studio looks for plugins unless told otherwise; empty on a system without Studio. */
  public static Optional<Path> usualFolder() {
    return usualFolder(
        System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
  }

  static Optional<Path> usualFolder(String system, Map<String, String> environment, Path account) {
    if (system.startsWith("Windows")) {
      String local = environment.getOrDefault("LOCALAPPDATA", "");
      Path data = local.isEmpty() ? account.resolve("AppData", "Local") : Path.of(local);
      return Optional.of(data.resolve("Roblox", "Plugins"));
    }
    return system.startsWith("Mac")
        ? Optional.of(account.resolve("Documents", "Roblox", "Plugins"))
        : Optional.empty();
  }

  /** Writes the plugin in place of any earlier one, for its owner alone, and gives its file. */
  public static Path write(String script, Path folder) throws IOException {
    // Studio watches the folder, so the file appears whole, from a name that it ignores.
    String draft = NAME + "-" + UUID.randomUUID() + ".tmp";
    OutputStream out =
        new BufferedOutputStream(Channels.newOutputStream(new Home(folder).createFile(draft)));
    try {
      try (out) {
        writeModel(script, out);
      }
      return Files.move(folder.resolve(draft), file(folder), ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(folder.resolve(draft));
    }
  }

  public static Path file(Path folder) {
    return folder.resolve(NAME + ".rbxmx");
  }

  /** Whether installing again would change nothing, in the home or in the plugin's file. */
  public static boolean isCurrent(Home home, Path folder) throws IOException {
    if (!Files.exists(Secret.file(home)) || !Files.exists(BridgeSettings.file(home))) {
      return false;
    }
    ByteArrayOutputStream model = new ByteArrayOutputStream();
    writeModel(setUp(home), model);
    return Arrays.equals(model.toByteArray(), Files.readAllBytes(file(folder)));
  }

  private static void writeModel(String script, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, UTF_8.name());
      open(xml, "roblox", "version", "4");
      open(xml, "Item", "class", "Script");
      xml.writeAttribute("referent", "0");
      xml.writeStartElement("Properties");
      property(xml, "string", "Name", NAME);
      property(xml, "ProtectedString", "Source", script);
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException failure) {
      throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
    }
  }

  private static void property(XMLStreamWriter xml, String type, String name, String value)
      throws XMLStreamException {
    open(xml, type, "name", name);
    xml.writeCharacters(value);
    xml.writeEndElement();
  }

  private static void open(XMLStreamWriter xml, String element, String attribute, String value)
      throws XMLStreamException {
    xml.writeStartElement(element);
    xml.writeAttribute(attribute, value);
  }
}
