package warden.roblox.project;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.toml.TomlMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The formats of project files and data modules. JSON may have comments and trailing commas. */
enum DataFormat {
  JSON,
  TOML,
  YAML;

  private static final Map<DataFormat, ObjectMapper> MAPPERS = new ConcurrentHashMap<>();

  JsonNode parse(Disk disk, Path file, byte[] bytes) {
    try {
      return MAPPERS
          .computeIfAbsent(this, DataFormat::newMapper)
          .readTree(disk.asText(file, bytes));
    } catch (JacksonException malformed) {
      // The parser's own message names Java classes.
      TokenStreamLocation at = malformed.getLocation();
      String place =
          at == null || at.getLineNr() < 1
              ? ""
              : " near line " + at.getLineNr() + ", column " + at.getColumnNr();
      throw disk.unreadable(file, "it is not valid " + name() + place);
    }
  }

  private ObjectMapper newMapper() {
    return switch (this) {
      case JSON ->
          JsonMapper.builder()
              .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
              .build();
      case TOML -> new TomlMapper();
      case YAML -> new YAMLMapper();
    };
  }
}
