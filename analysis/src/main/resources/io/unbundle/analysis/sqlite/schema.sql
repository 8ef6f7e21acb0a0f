CREATE TABLE problems (location TEXT NOT NULL, reason TEXT NOT NULL, stage TEXT NOT NULL);

CREATE TABLE bundles (
  bundle INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  path TEXT NOT NULL,
  name TEXT NOT NULL,
  format TEXT NOT NULL,
  unity_version TEXT NOT NULL,
  compression TEXT NOT NULL,
  size INTEGER NOT NULL,
  uncompressed_size INTEGER NOT NULL,
  download_size INTEGER NOT NULL
);

CREATE TABLE dependencies (
  bundle INTEGER NOT NULL REFERENCES bundles,
  needs INTEGER REFERENCES bundles,
  missing TEXT,
  referenced INTEGER NOT NULL,
  declared INTEGER NOT NULL,
  missing_file TEXT
);

CREATE TABLE files (
  file INTEGER PRIMARY KEY,
  bundle INTEGER NOT NULL REFERENCES bundles,
  name TEXT NOT NULL,
  id_prefix TEXT NOT NULL
);

CREATE TABLE objects (
  object INTEGER PRIMARY KEY,
  bundle INTEGER NOT NULL REFERENCES bundles,
  file INTEGER NOT NULL REFERENCES files,
  path_id INTEGER NOT NULL,
  class_id INTEGER NOT NULL,
  type TEXT NOT NULL,
  name TEXT NOT NULL,
  container TEXT,
  address TEXT,
  size INTEGER NOT NULL,
  stream_size INTEGER NOT NULL,
  fingerprint INTEGER,
  script TEXT,
  game_object TEXT
);

CREATE TABLE refs (
  object INTEGER NOT NULL REFERENCES objects,
  target INTEGER NOT NULL REFERENCES objects,
  PRIMARY KEY (object, target)
) WITHOUT ROWID;

CREATE TABLE outside_refs (
  object INTEGER NOT NULL REFERENCES objects,
  file TEXT NOT NULL,
  path_id INTEGER NOT NULL,
  cause TEXT NOT NULL
);

CREATE TABLE variants (
  variant INTEGER PRIMARY KEY,
  object INTEGER NOT NULL REFERENCES objects,
  platform TEXT NOT NULL,
  platform_id INTEGER NOT NULL,
  sub_shader INTEGER NOT NULL,
  pass INTEGER NOT NULL,
  pass_name TEXT NOT NULL,
  stage TEXT NOT NULL,
  tier INTEGER NOT NULL,
  keywords TEXT NOT NULL,
  entry INTEGER NOT NULL,
  code_size INTEGER NOT NULL,
  code_crc32 INTEGER NOT NULL
);

CREATE TABLE variant_keywords (variant INTEGER NOT NULL REFERENCES variants, keyword TEXT NOT NULL);

CREATE TABLE copies (duplicate INTEGER NOT NULL, object INTEGER NOT NULL REFERENCES objects);

CREATE TABLE duplicate_facts (duplicate INTEGER PRIMARY KEY, type TEXT, name TEXT, size INTEGER, wasted INTEGER);

CREATE TABLE texture_facts (
  object INTEGER PRIMARY KEY REFERENCES objects,
  width INTEGER, height INTEGER, format TEXT, mips INTEGER, readable INTEGER
);

CREATE TABLE mesh_facts (
  object INTEGER PRIMARY KEY REFERENCES objects,
  vertices INTEGER, indices INTEGER, sub_meshes INTEGER, readable INTEGER
);

CREATE TABLE audio_facts (
  object INTEGER PRIMARY KEY REFERENCES objects,
  channels INTEGER, sample_rate INTEGER, seconds REAL, load_type TEXT
);

CREATE TABLE disk_files (
  disk_file INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  path TEXT NOT NULL,
  size INTEGER NOT NULL,
  hash INTEGER NOT NULL
);

CREATE TABLE disk_bundles (
  disk_file INTEGER NOT NULL REFERENCES disk_files,
  bundle INTEGER NOT NULL REFERENCES bundles
);

CREATE TABLE other_files (
  disk_file INTEGER NOT NULL REFERENCES disk_files,
  source TEXT NOT NULL,
  path TEXT NOT NULL,
  kind TEXT NOT NULL,
  size INTEGER NOT NULL,
  download_size INTEGER NOT NULL,
  hash INTEGER NOT NULL
);

CREATE TABLE catalogs (catalog INTEGER PRIMARY KEY, source TEXT NOT NULL);

CREATE TABLE addresses (
  entry INTEGER PRIMARY KEY,
  catalog INTEGER NOT NULL REFERENCES catalogs,
  path TEXT NOT NULL,
  address TEXT NOT NULL
);

CREATE TABLE labels (entry INTEGER NOT NULL REFERENCES addresses, label TEXT NOT NULL);

CREATE TABLE sizes (
  grouping TEXT NOT NULL,
  key TEXT NOT NULL,
  objects INTEGER NOT NULL,
  size INTEGER NOT NULL,
  download_size INTEGER NOT NULL,
  memory INTEGER NOT NULL
);

CREATE TABLE marks (first_object INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE marked_targets (link INTEGER PRIMARY KEY, file TEXT NOT NULL, path_id INTEGER NOT NULL);

CREATE VIEW totals AS
SELECT sum(objects) AS objects, sum(size) AS size, sum(download_size) AS download_size, sum(memory) AS memory
FROM sizes WHERE grouping = 'type';

CREATE VIEW assets AS
SELECT object, id_prefix || path_id AS id, source, type, objects.name, container, address,
  objects.size + stream_size AS total_size,
  CASE WHEN fingerprint IS NOT NULL THEN printf('%016x', fingerprint) END AS fingerprint,
  script, game_object
FROM objects JOIN files USING (file) JOIN bundles ON bundles.bundle = objects.bundle;

CREATE VIEW types AS
SELECT type, count(*) AS objects, sum(size) AS size, sum(stream_size) AS stream_size,
  sum(size + stream_size) AS total_size
FROM objects GROUP BY type ORDER BY total_size DESC, type;

CREATE VIEW duplicates AS
SELECT duplicate, facts.type, facts.name, count(*) AS copies, facts.size, wasted,
  json_group_array(DISTINCT source) AS sources
FROM duplicate_facts AS facts JOIN copies USING (duplicate) JOIN objects USING (object) JOIN bundles USING (bundle)
GROUP BY duplicate ORDER BY duplicate;

CREATE VIEW textures AS
SELECT object, id, source, type, name, container, total_size, width, height, format, mips, readable
FROM texture_facts JOIN assets USING (object);

CREATE VIEW meshes AS
SELECT object, id, source, name, container, total_size, vertices, indices, sub_meshes, readable
FROM mesh_facts JOIN assets USING (object);

CREATE VIEW audio AS
SELECT object, id, source, name, container, total_size, channels, sample_rate, seconds, load_type
FROM audio_facts JOIN assets USING (object);

CREATE VIEW keywords AS
SELECT keyword, count(DISTINCT object) AS shaders, sum(sharers) AS variants, sum(code_size) AS code_size
FROM (
  SELECT keyword, object, count(*) AS sharers, max(code_size) AS code_size
  FROM variant_keywords JOIN variants USING (variant) GROUP BY keyword, object, platform_id, entry
)
GROUP BY keyword ORDER BY code_size DESC, keyword;
