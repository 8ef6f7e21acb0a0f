package io.unbundle.internal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The names of Unity's classes, for the packages below {@code model}. All others ask {@code ClassIds}. */
public final class ClassNames {
    public static final int SHADER = 48;
    public static final int RENDER_SETTINGS = 104;
    public static final int MONO_BEHAVIOUR = 114;

    /**
     * In order of id; a star marks a class that starts with its name. This is a constant because every listing needs
     * it, and opening a resource takes longer than loading this class.
     */
    private static final String TABLE = """
            0=Object 1=GameObject 2=Component 3=LevelGameManager 4=Transform 5=TimeManager 6=GlobalGameManager
            8=Behaviour 9=GameManager 11=AudioManager 12=ParticleAnimator 13=InputManager 15=EllipsoidParticleEmitter
            17=Pipeline 18=EditorExtension 19=Physics2DSettings 20=Camera 21=Material* 23=MeshRenderer 25=Renderer
            26=ParticleRenderer 27=Texture 28=Texture2D* 29=OcclusionCullingSettings 30=GraphicsSettings 33=MeshFilter
            41=OcclusionPortal 43=Mesh* 45=Skybox 47=QualitySettings 48=Shader* 49=TextAsset* 50=Rigidbody2D
            52=NotificationManager 53=Collider2D 54=Rigidbody 55=PhysicsManager 56=Collider 57=Joint
            58=CircleCollider2D 59=HingeJoint 60=PolygonCollider2D 61=BoxCollider2D 62=PhysicsMaterial2D*
            64=MeshCollider 65=BoxCollider 66=CompositeCollider2D 68=EdgeCollider2D 69=PolygonColliderBase2D
            70=CapsuleCollider2D 71=AnimationManager 72=ComputeShader* 74=AnimationClip* 75=ConstantForce
            76=WorldParticleCollider 78=TagManager 81=AudioListener 82=AudioSource 83=AudioClip* 84=RenderTexture*
            86=CustomRenderTexture* 87=MeshParticleEmitter 88=ParticleEmitter 89=Cubemap* 90=Avatar*
            91=AnimatorController* 92=GUILayer 93=RuntimeAnimatorController* 94=ShaderNameRegistry 95=Animator
            96=TrailRenderer 98=DelayedCallManager 102=TextMesh 104=RenderSettings 108=Light 109=ShaderInclude*
            110=BaseAnimationTrack 111=Animation 114=MonoBehaviour 115=MonoScript* 116=MonoManager 117=Texture3D*
            118=NewAnimationTrack* 119=Projector 120=LineRenderer 121=Flare* 122=Halo 123=LensFlare 124=FlareLayer
            125=HaloLayer 126=NavMeshProjectSettings 127=HaloManager 128=Font* 129=PlayerSettings 130=NamedObject
            131=GUITexture 132=GUIText 133=GUIElement 134=PhysicsMaterial* 135=SphereCollider 136=CapsuleCollider
            137=SkinnedMeshRenderer 138=FixedJoint 140=RaycastCollider 141=BuildSettings 142=AssetBundle*
            143=CharacterController 144=CharacterJoint 145=SpringJoint 146=WheelCollider 147=ResourceManager
            148=NetworkView 149=NetworkManager 150=PreloadData* 152=MovieTexture* 153=ConfigurableJoint
            154=TerrainCollider 155=MasterServerInterface 156=TerrainData* 157=LightmapSettings 158=WebCamTexture*
            159=EditorSettings 160=InteractiveCloth 161=ClothRenderer 162=EditorUserSettings 163=SkinnedCloth
            164=AudioReverbFilter 165=AudioHighPassFilter 166=AudioChorusFilter 167=AudioReverbZone
            168=AudioEchoFilter 169=AudioLowPassFilter 170=AudioDistortionFilter 171=SparseTexture* 180=AudioBehaviour
            181=AudioFilter 182=WindZone 183=Cloth 184=SubstanceArchive* 185=ProceduralMaterial*
            186=ProceduralTexture* 187=Texture2DArray* 188=CubemapArray* 191=OffMeshLink 192=OcclusionArea 193=Tree
            194=NavMeshObsolete* 195=NavMeshAgent 196=NavMeshSettings 197=LightProbes* 198=ParticleSystem
            199=ParticleSystemRenderer 200=ShaderVariantCollection* 205=LODGroup 206=BlendTree* 207=Motion
            208=NavMeshObstacle 210=SortingGroup 212=SpriteRenderer 213=Sprite* 214=CachedSpriteAtlas
            215=ReflectionProbe 218=Terrain 220=LightProbeGroup 221=AnimatorOverrideController* 222=CanvasRenderer
            223=Canvas 224=RectTransform 225=CanvasGroup 226=BillboardAsset* 227=BillboardRenderer
            228=SpeedTreeWindAsset* 229=AnchoredJoint2D 230=Joint2D 231=SpringJoint2D 232=DistanceJoint2D
            233=HingeJoint2D 234=SliderJoint2D 235=WheelJoint2D 236=ClusterInputManager 237=BaseVideoTexture
            238=NavMeshData* 240=AudioMixer* 241=AudioMixerController* 243=AudioMixerGroupController*
            244=AudioMixerEffectController* 245=AudioMixerSnapshotController* 246=PhysicsUpdateBehaviour2D
            247=ConstantForce2D 248=Effector2D 249=AreaEffector2D 250=PointEffector2D 251=PlatformEffector2D
            252=SurfaceEffector2D 253=BuoyancyEffector2D 254=RelativeJoint2D 255=FixedJoint2D 256=FrictionJoint2D
            257=TargetJoint2D 258=LightProbes* 259=LightProbeProxyVolume 271=SampleClip* 272=AudioMixerSnapshot*
            273=AudioMixerGroup* 280=NScreenBridge 290=AssetBundleManifest* 292=UnityAdsManager
            300=RuntimeInitializeOnLoadManager 301=CloudWebServicesManager 302=CloudServiceHandlerBehaviour
            303=UnityAnalyticsManager 304=CrashReportManager 305=PerformanceReportingManager 310=UnityConnectSettings
            319=AvatarMask* 320=PlayableDirector 327=VideoClip* 328=VideoPlayer 329=VideoClip*
            330=ParticleSystemForceField 331=SpriteMask 362=WorldAnchor 363=OcclusionCullingData*
            900=MarshallingTestObject 1001=PrefabInstance 1002=EditorExtensionImpl 1003=AssetImporter
            1004=AssetDatabaseV1 1005=Mesh3DSImporter* 1006=TextureImporter* 1007=ShaderImporter*
            1008=ComputeShaderImporter* 1011=AvatarMask* 1012=AvatarSkeletonMask* 1020=AudioImporter*
            1026=HierarchyState 1027=GUIDSerializer 1028=AssetMetaData 1029=DefaultAsset* 1030=DefaultImporter*
            1031=TextScriptImporter* 1032=SceneAsset* 1034=NativeFormatImporter* 1035=MonoImporter*
            1037=AssetServerCache 1038=LibraryAssetImporter* 1040=ModelImporter 1041=FBXImporter*
            1042=TrueTypeFontImporter* 1044=MovieImporter* 1045=EditorBuildSettings 1046=DDSImporter*
            1048=InspectorExpandedState 1049=AnnotationManager 1050=PluginImporter* 1051=EditorUserBuildSettings
            1052=PVRImporter* 1053=ASTCImporter* 1054=KTXImporter* 1055=IHVImageFormatImporter*
            1101=AnimatorStateTransition* 1102=AnimatorState* 1105=HumanTemplate* 1107=AnimatorStateMachine*
            1108=PreviewAnimationClip* 1109=AnimatorTransition* 1110=SpeedTreeImporter* 1111=AnimatorTransitionBase*
            1112=SubstanceImporter* 1113=LightmapParameters* 1120=LightingDataAsset* 1124=SketchUpImporter
            1125=BuildReport* 1126=PackedAssets 1127=VideoClipImporter 1128=StyleSheetImporter*
            19719996=TilemapCollider2D 41386430=ImportLog* 55640938=GraphicsStateCollection* 73398921=VFXRenderer
            76251197=SerializableManagedRefTestClass 156049354=Grid 156483287=ScenesUsingAssets
            171741748=ArticulationBody 176606843=PhysicsCoreProjectSettings2D 181963792=Preset*
            209234237=ShaderIncludeReflection 277625683=EmptyObject 285090594=IConstraint
            293259124=TestObjectWithSpecialLayoutOne 294290339=AssemblyDefinitionReferenceImporter*
            330615474=ContentSummary 334799969=SiblingDerived
            342846651=TestObjectWithSerializedMapStringNonAlignedStruct 355983997=AudioResource* 367388927=SubDerived
            369655926=AssetImportInProgressProxy* 382020655=PluginBuildInfo 382093023=UIAnimationBinder
            387306366=MemorySettings 392092235=UIAnimationClip* 403037116=BuildMetaDataImporter*
            403037117=BuildInstructionImporter* 426301858=EditorProjectAccess* 468431735=PrefabImporter*
            475525288=WebGPUDeviceFilterLists* 478637458=TestObjectWithSerializedArray
            478637459=TestObjectWithSerializedAnimationCurve 483693784=TilemapRenderer 488575907=ScriptableCamera
            612988286=SpriteAtlasAsset* 638013454=SpriteAtlasDatabase 641289076=AudioBuildInfo
            644342135=CachedSpriteAtlasRuntimeData 646504946=RendererFake 655991488=MultiplayerManager
            662584278=AssemblyDefinitionReferenceAsset* 668709126=BuiltAssetBundleInfoSet 687078895=SpriteAtlas*
            687930938=BlobObject* 702665669=DifferentMarshallingTestObject 747330370=RayTracingShaderImporter*
            780535461=BuildArchiveImporter* 815301076=PreviewImporter* 825902497=RayTracingShader*
            850595691=LightingSettings* 877146078=PlatformModuleSetup 890905787=VersionControlSettings
            893571522=CustomCollider2D 895512359=AimConstraint 937362698=VFXManager
            947337230=RoslynAnalyzerConfigAsset* 954905827=RuleSetFileAsset* 994735392=VisualEffectSubgraph
            994735403=VisualEffectSubgraphOperator* 994735404=VisualEffectSubgraphBlock* 1001480554=Prefab
            1027052791=LocalizationImporter* 1091556383=Derived 1096314112=BlockShaderSyntaxTree*
            1096314113=BlockShaderContainer* 1096314114=BlockShaderErrors*
            1111377672=PropertyModificationsTargetTestObject 1114811875=ReferencesArtifactGenerator*
            1120581460=RenderAs2D 1138963649=BuildProfilePlayerSettings*
            1149764431=BlockShaderSourceArtifact 1152215463=AssemblyDefinitionAsset*
            1154873562=SceneVisibilityState 1183024399=LookAtConstraint 1210832254=SpriteAtlasImporter*
            1223240404=MultiArtifactTestImporter* 1233149941=AudioContainerElement* 1268269756=GameObjectRecorder*
            1307931743=AudioRandomContainer* 1325145578=LightingDataAssetParent* 1386491679=PresetManager
            1392443030=TestObjectWithSpecialLayoutTwo 1403656975=StreamingManager 1480428607=LowerResBlitTexture*
            1521398425=VideoBuildInfo 1541671625=C4DImporter* 1542919678=StreamingController
            1557264870=ShaderContainer 1571458007=RenderPassAttachment 1597193336=RoslynAdditionalFileAsset*
            1628831178=TestObjectVectorPairStringBool 1642787288=RoslynAdditionalFileImporter*
            1652712579=MultiplayerRolesData 1660057539=SceneRoots 1731078267=BrokenPrefabAsset*
            1736697216=AndroidAssetPackImporter* 1740304944=VulkanDeviceFilterLists* 1742807556=GridLayout
            1766753193=AssemblyDefinitionImporter* 1773428102=ParentConstraint 1777034230=RuleSetFileImporter*
            1798438448=D3D12DeviceFilterLists* 1803986026=FakeComponent 1818360608=PositionConstraint
            1818360609=RotationConstraint 1818360610=ScaleConstraint 1839735485=Tilemap 1896753125=PackageManifest*
            1896753126=PackageManifestImporter* 1903396204=RoslynAnalyzerConfigImporter* 1931382933=UIRenderer
            1931382934=PanelRenderer 1953259897=TerrainLayer* 1971053207=SpriteShapeRenderer
            1977754360=NativeObjectType 1981279845=TestObjectWithSerializedMapStringBool
            1995898324=SerializableManagedHost 2058629509=VisualEffectAsset* 2058629510=VisualEffectImporter*
            2058629511=VisualEffectResource* 2059678085=VisualEffectObject 2083052967=VisualEffect
            2083778819=LocalizationAsset* 2089858483=ScriptedImporter* 2097406814=BlockShaderImporter*
            2103361453=ShaderIncludeImporter* 2126867596=TilemapEditorUserSettings
            """;

    private static final int[] IDS;
    /** Where the name of each of {@link #IDS} starts in the table. */
    private static final int[] NAME_STARTS;

    /** Each is made when it is first asked for. Threads that race make equal ones. */
    private static final @Nullable String[] NAMES;

    static {
        byte[] table = TABLE.getBytes(StandardCharsets.ISO_8859_1);
        int[] ids = new int[table.length / 4];
        int[] starts = new int[ids.length];
        int count = 0;
        for (int at = 0; at < table.length; count++) {
            while (table[at] != '=') {
                ids[count] = ids[count] * 10 + table[at++] - '0';
            }
            starts[count] = at + 1;
            while (table[at] > ' ') {
                at++;
            }
            at++;
        }
        IDS = Arrays.copyOf(ids, count);
        NAME_STARTS = starts;
        NAMES = new String[count];
    }

    private ClassNames() {}

    public static String name(int classId) {
        int index = Arrays.binarySearch(IDS, classId);
        return index < 0 ? "Class" + classId : nameAt(index);
    }

    public static OptionalInt id(String name) {
        for (int index = 0; index < IDS.length; index++) {
            if (TABLE.regionMatches(true, NAME_STARTS[index], name, 0, name.length())
                    && nameEnd(index) == NAME_STARTS[index] + name.length()
                    && !isRetired(IDS[index])) {
                return OptionalInt.of(IDS[index]);
            }
        }
        return OptionalInt.empty();
    }

    public static boolean startsWithName(int classId) {
        int index = Arrays.binarySearch(IDS, classId);
        return index >= 0 && TABLE.charAt(nameEnd(index)) == '*';
    }

    /** The former ids of LightProbes, VideoClip and AvatarMask. */
    private static boolean isRetired(int classId) {
        return classId == 197 || classId == 327 || classId == 1011;
    }

    private static String nameAt(int index) {
        String name = NAMES[index];
        if (name == null) {
            name = TABLE.substring(NAME_STARTS[index], nameEnd(index));
            NAMES[index] = name;
        }
        return name;
    }

    private static int nameEnd(int index) {
        int end = NAME_STARTS[index];
        while (TABLE.charAt(end) > '*') {
            end++;
        }
        return end;
    }
}
