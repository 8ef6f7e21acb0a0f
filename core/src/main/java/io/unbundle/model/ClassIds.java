package io.unbundle.model;

import io.unbundle.internal.ClassNames;
import java.util.OptionalInt;

/** The numbers that Unity gives its own classes, and their names. {@link #id} finds those that have no constant. */
public final class ClassIds {
    public static final int GAME_OBJECT = 1;
    public static final int TRANSFORM = 4;
    public static final int CAMERA = 20;
    public static final int MATERIAL = 21;
    public static final int MESH_RENDERER = 23;
    public static final int TEXTURE_2D = 28;
    public static final int OCCLUSION_CULLING_SETTINGS = 29;
    public static final int MESH_FILTER = 33;
    public static final int MESH = 43;
    public static final int SHADER = ClassNames.SHADER;
    public static final int TEXT_ASSET = 49;
    public static final int COMPUTE_SHADER = 72;
    public static final int ANIMATION_CLIP = 74;
    public static final int TAG_MANAGER = 78;
    public static final int AUDIO_CLIP = 83;
    public static final int RENDER_TEXTURE = 84;
    public static final int CUBEMAP = 89;
    public static final int AVATAR = 90;
    public static final int ANIMATOR_CONTROLLER = 91;
    public static final int ANIMATOR = 95;
    public static final int TRAIL_RENDERER = 96;
    public static final int TEXT_MESH = 102;
    public static final int RENDER_SETTINGS = ClassNames.RENDER_SETTINGS;
    public static final int LIGHT = 108;
    public static final int ANIMATION = 111;
    public static final int MONO_BEHAVIOUR = ClassNames.MONO_BEHAVIOUR;
    public static final int MONO_SCRIPT = 115;
    public static final int TEXTURE_3D = 117;
    public static final int LINE_RENDERER = 120;
    public static final int FONT = 128;
    public static final int PLAYER_SETTINGS = 129;
    public static final int SKINNED_MESH_RENDERER = 137;
    public static final int BUILD_SETTINGS = 141;
    public static final int ASSET_BUNDLE = 142;
    public static final int RESOURCE_MANAGER = 147;
    public static final int PRELOAD_DATA = 150;
    public static final int MOVIE_TEXTURE = 152;
    public static final int TERRAIN_DATA = 156;
    public static final int LIGHTMAP_SETTINGS = 157;
    public static final int TEXTURE_2D_ARRAY = 187;
    public static final int CUBEMAP_ARRAY = 188;
    public static final int NAV_MESH_SETTINGS = 196;
    public static final int PARTICLE_SYSTEM_RENDERER = 199;
    public static final int SHADER_VARIANT_COLLECTION = 200;
    public static final int SORTING_GROUP = 210;
    public static final int SPRITE_RENDERER = 212;
    public static final int SPRITE = 213;
    public static final int TERRAIN = 218;
    public static final int ANIMATOR_OVERRIDE_CONTROLLER = 221;
    public static final int CANVAS = 223;
    public static final int RECT_TRANSFORM = 224;
    public static final int CANVAS_GROUP = 225;
    public static final int BILLBOARD_RENDERER = 227;
    public static final int AUDIO_MIXER_CONTROLLER = 241;
    public static final int AUDIO_MIXER_GROUP_CONTROLLER = 243;
    public static final int AUDIO_MIXER_SNAPSHOT_CONTROLLER = 245;
    public static final int ASSET_BUNDLE_MANIFEST = 290;
    public static final int VIDEO_CLIP_5_6 = 327;
    public static final int VIDEO_PLAYER = 328;
    public static final int VIDEO_CLIP = 329;
    public static final int SPRITE_MASK = 331;
    public static final int PREFAB_INSTANCE = 1001;
    public static final int VFX_RENDERER = 73_398_921;
    public static final int GRID = 156_049_354;
    public static final int TILEMAP_RENDERER = 483_693_784;
    public static final int SPRITE_ATLAS = 687_078_895;
    public static final int RAY_TRACING_SHADER = 825_902_497;
    public static final int LIGHTING_SETTINGS = 850_595_691;
    public static final int SCENE_ROOTS = 1_660_057_539;
    public static final int TILEMAP = 1_839_735_485;
    public static final int TERRAIN_LAYER = 1_953_259_897;
    public static final int SPRITE_SHAPE_RENDERER = 1_971_053_207;
    public static final int VISUAL_EFFECT_ASSET = 2_058_629_509;

    private ClassIds() {}

    /** Returns the newest name of a class, or a name such as {@code Class7} for an id that is not known. */
    public static String name(int classId) {
        return ClassNames.name(classId);
    }

    /** Returns the id of the class with this name, in any case. Where Unity has renumbered a class, it is today's. */
    public static OptionalInt id(String name) {
        return ClassNames.id(name);
    }

    /** Tells whether an object of this class, in a release build, starts with the string {@code m_Name}. */
    public static boolean startsWithName(int classId) {
        return ClassNames.startsWithName(classId);
    }
}
