package io.unbundle.viewer;

import io.unbundle.analysis.page.Page;
import io.unbundle.analysis.page.PageJson;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.ui.Frames;
import io.unbundle.viewer.Server.Route;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** All that the server answers. No path from a request ever reaches the file system or the class path. */
final class RouteTable {
    /** The files of three.js, at the paths by which they import each other. */
    private static final List<String> LIBRARY = List.of(
            "build/three.core.min.js",
            "build/three.module.min.js",
            "controls/OrbitControls.js",
            "loaders/GLTFLoader.js",
            "utils/BufferGeometryUtils.js");

    private static final List<String> SHEETS = List.of("viewer.css", "stage.css", "shaders.css", "download.css");

    private final Map<String, Route> routes = new HashMap<>();

    /** Each of these may hold a whole decoded texture, mesh or shader. */
    private final Semaphore decoders = new Semaphore(2, true);

    private RouteTable() {}

    static Map<String, Route> of(Shown shown, Loader loader) {
        RouteTable all = new RouteTable();
        all.addPage();
        all.addAnswers(shown, loader);
        return Map.copyOf(all.routes);
    }

    private void addPage() {
        Page page = Page.served(name -> Viewer.class.getResourceAsStream("web/" + name), SHEETS);
        get("", call -> {
            call.policy(page.policy());
            call.send("text/html; charset=utf-8", page.html().getBytes(StandardCharsets.UTF_8));
        });
        for (String path : LIBRARY) {
            String resource = "three" + path.substring(path.indexOf('/'));
            get("three/" + path, call -> {
                try (InputStream in = Objects.requireNonNull(Viewer.class.getResourceAsStream(resource), resource)) {
                    call.send("text/javascript; charset=utf-8", in.readAllBytes());
                }
            });
        }
    }

    private void addAnswers(Shown shown, Loader loader) {
        Sprites sprites = new Sprites(shown.build());
        get("parts", loader::sendParts);
        get("problems", json(call -> loader.problems()));
        get("relations", json(call -> loader.relations().of(shown.asset(call))));
        new FactRoutes(shown).addTo(this);
        new PreviewRoutes(shown, sprites, new Converter(shown.build())).addTo(this);
        new PictureRoutes(shown, sprites).addTo(this);
        new ModelRoutes(shown).addTo(this);
        new FrameRoutes(shown, new Frames(shown.build())).addTo(this);
        new ClipRoutes(shown).addTo(this);
        new FieldBrowser(shown).addTo(this);
        new HierarchyRoutes(shown).addTo(this);
        new TextSearch(shown).addTo(this);
        new ShaderRoutes(shown).addTo(this);
        new DownloadRoutes(shown).addTo(this);
    }

    void post(String path, Route route) {
        routes.put("POST " + path, route);
    }

    void get(String path, Route route) {
        routes.put("GET " + path, route);
    }

    static Route json(Function<Call, PageJson> answer) {
        return call -> call.send(answer.apply(call));
    }

    Route decoding(Route route) {
        return call -> {
            decoders.acquireUninterruptibly();
            try {
                route.answer(call);
            } finally {
                decoders.release();
            }
        };
    }
}
