package io.unbundle.script.rules;

import java.util.Set;

/**
 * The classes of widely used packages that declare stored fields under {@code #if UNITY_EDITOR}. No player has those
 * fields, yet before 2022 they count in the hash of every script that derives from such a class or holds one.
 */
final class EditorOnlyFields {
    private static final Set<String> CLASSES = Set.of(
            "Photon.Pun.PhotonView",
            "Photon.Pun.ServerSettings",
            "Photon.Pun.UtilityScripts.PhotonTeamsManager",
            "Spine.Unity.SkeletonGraphic",
            "Spine.Unity.SkeletonRenderer",
            "TMPro.Examples.TMP_TextInfoDebugTool",
            "TMPro.TMP_FontAsset",
            "UnityEngine.AddressableAssets.AssetReference",
            "UnityEngine.Animations.Rigging.BoneRenderer",
            "UnityEngine.Animations.Rigging.Rig",
            "UnityEngine.Animations.Rigging.RigBuilder",
            "UnityEngine.Animations.Rigging.RigConstraint`3",
            "UnityEngine.Experimental.Rendering.Universal.PixelPerfectCamera",
            "UnityEngine.Experimental.Rendering.Universal.Renderer2DData",
            "UnityEngine.Experimental.U2D.IK.IKManager2D",
            "UnityEngine.Rendering.HighDefinition.HDRenderPipelineAsset",
            "UnityEngine.Rendering.HighDefinition.HDRenderPipelineGlobalSettings",
            "UnityEngine.Rendering.PostProcessing.PostProcessLayer",
            "UnityEngine.Rendering.Universal.Renderer2DData",
            "UnityEngine.U2D.IK.IKManager2D");

    private EditorOnlyFields() {}

    static boolean areIn(TypeName type) {
        return CLASSES.contains(type.fullName());
    }
}
