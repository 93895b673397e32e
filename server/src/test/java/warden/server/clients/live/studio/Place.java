package warden.server.clients.live.studio;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import warden.server.clients.live.StudioPlugin;
import warden.server.clients.live.TestBridge;
import warden.server.clients.live.studio.HeadlessStudio.Mode;

/** An open place, with the plugin file that {@code warden install studio} writes. */
final class Place implements AutoCloseable {
  static final String ALLOW = "Allow code";
  static final String STATUS = "Status";
  static final String STOP = "Stop all jobs";

  final HeadlessStudio edit;

  private final Path plugin;
  private final List<HeadlessStudio> dataModels = new ArrayList<>();

  Place(TestBridge bridge) throws IOException {
    Path folder = bridge.home().path().resolve("Plugins");
    plugin = StudioPlugin.write(StudioPlugin.setUp(bridge.home()), folder);
    edit = open(Mode.EDIT);
  }

  /** A DataModel of a playtest, which Studio links to the edit one. */
  HeadlessStudio play(Mode mode) {
    HeadlessStudio test = open(mode);
    PluginConnectionDouble.link(edit, test);
    return test;
  }

  HeadlessStudio open(Mode mode) {
    dataModels.add(new HeadlessStudio(plugin, mode));
    return dataModels.getLast();
  }

  /** What all its DataModels have written to the Output window. */
  List<String> output() {
    return dataModels.stream().flatMap(dataModel -> dataModel.output.stream()).toList();
  }

  @Override
  public void close() {
    dataModels.forEach(HeadlessStudio::close);
  }
}
